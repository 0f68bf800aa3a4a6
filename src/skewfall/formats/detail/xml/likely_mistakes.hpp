#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/color.hpp>

// Finds values that are valid, but are probably not what the writer meant.
namespace skewfall::detail {

struct LikelyMistake {
    std::string problem;  ///< The text that follows `Name="value"`.
    std::string remedy;
};

/// A comma in a list of numbers that is more likely part of a number: `0,833`, or `300, 500, 1,200`.
[[nodiscard]] std::optional<LikelyMistake> mistake_in_list(std::string_view text, bool whole_numbers);

/// A point in a whole number that more likely marks thousands: `1.000`.
[[nodiscard]] std::optional<LikelyMistake> mistake_in_whole_number(std::string_view text);

/// A colour whose parts, or whose opacity alone, more likely run from 0 to 1.
[[nodiscard]] std::optional<LikelyMistake> mistake_in_color(std::string_view text, Color color);

}  // namespace skewfall::detail
