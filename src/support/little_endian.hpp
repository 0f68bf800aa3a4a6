#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace skewfall {

/// A little-endian number. Bytes past the end count as zero.
[[nodiscard]] inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    std::uint32_t value = 0;
    for (std::size_t index = std::min(at + count, bytes.size()); index > at; --index)
        value = value << 8U | static_cast<unsigned char>(bytes[index - 1]);
    return value;
}

}  // namespace skewfall
