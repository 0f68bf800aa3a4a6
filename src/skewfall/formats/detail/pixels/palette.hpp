#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/core/color.hpp>

namespace skewfall::detail {

struct IndexedPixels {
    std::vector<Color> palette;         ///< Opaque.
    std::vector<std::uint8_t> indices;  ///< One a pixel.
};

/// Chooses at most `most` colours, 1 to 256, for `pixels`, whose alpha is ignored. Exact if that many are enough.
[[nodiscard]] IndexedPixels index_colors(std::span<const Color> pixels, std::size_t most);

}  // namespace skewfall::detail
