#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

namespace skewfall {

/// The number that is all of `text`, if it is in `range`. Unlike CLI11's own, this reads 010 as ten and refuses -1
/// for an unsigned type.
template <class T> [[nodiscard]] std::optional<T> number_in(std::string_view text, std::pair<T, T> range) {
    T value{};
    const char* const end = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, value);
    if (failure == std::errc{} && stop == end && value >= range.first && value <= range.second) return value;
    return std::nullopt;
}

}  // namespace skewfall
