#pragma once

#include <cstdint>

namespace skewfall {

/// Names something that another object owns. Null by default; a stale one is detected by its generation.
template <class Tag> struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< Zero is never issued.

    constexpr explicit operator bool() const { return generation != 0; }
    bool operator==(const Handle&) const = default;
};

}  // namespace skewfall
