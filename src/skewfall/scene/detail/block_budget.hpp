#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/scene/block_limit.hpp>

namespace skewfall::detail {

/// `1,234,567`.
[[nodiscard]] inline std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

/// The error for `what`, which would have `count` blocks.
[[nodiscard]] inline Diagnostic too_many_blocks(const std::string& what, std::uint64_t count, std::string remedy) {
    return {
        .message = what + " would have " + with_commas(count) + " blocks, and the limit is " + with_commas(most_blocks),
        .remedy = std::move(remedy)};
}

/// Whether `from` to `to` is a range of heights that a map may have.
[[nodiscard]] constexpr bool are_heights(int from, int to) {
    constexpr int farthest = most_blocks;
    return -farthest <= from && from <= to && to <= farthest;
}

}  // namespace skewfall::detail
