#pragma once

#include <cstdint>
#include <vector>

namespace skewfall::detail {

/// A sound in memory.
struct Samples {
    int rate = 44100;                  ///< Frames a second.
    int channels = 1;                  ///< 1 or 2.
    std::vector<std::int16_t> values;  ///< Frame by frame, left before right.
};

}  // namespace skewfall::detail
