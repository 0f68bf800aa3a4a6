#pragma once

#include <cstdint>

namespace skewfall {

/// Shows how blocks are drawn, in place of their art.
enum class DebugView : std::uint8_t {
    none,
    quads,     ///< Each quad outlined in a colour of its own, so that merged faces can be seen.
    chunks,    ///< Each chunk in a colour of its own, and loose blocks in white.
    overdraw,  ///< Brighter for each time that a pixel is drawn: dark red, orange, yellow, white.
};

}  // namespace skewfall
