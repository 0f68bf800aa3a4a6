#pragma once

#include <concepts>
#include <cstdint>

namespace skewfall::detail {

/// Folds `value` into a running hash.
[[nodiscard]] constexpr std::uint64_t hash_step(std::uint64_t hash, std::integral auto value) {
    hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 32U);
}

}  // namespace skewfall::detail
