#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace skewfall {

/// Names something that another object owns. Null by default; a stale one is detected by its generation.
template <class Tag> struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< Zero is never issued.

    constexpr explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Handle&) const = default;  ///< The order means nothing, but lets one be a key.
};

}  // namespace skewfall

template <class Tag> struct std::hash<skewfall::Handle<Tag>> {
    std::size_t operator()(skewfall::Handle<Tag> handle) const noexcept {
        return std::hash<std::uint64_t>{}(std::uint64_t{handle.generation} << 32U | handle.index);
    }
};
