#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/app/screens/settings/typed_number.hpp>

namespace skewfall::game {
namespace {

constexpr double milliseconds_in_frame = 1000.0 / 60;

/// What a number is multiplied by when `written` follows it. Any beginning of a unit stands for the unit.
std::optional<double> typed_unit_scale(std::string_view written, std::string_view unit) {
    if (trimmed(unit).starts_with(written) || (unit == "×" && written == "x")) return 1;
    if (unit == time_unit && std::string_view{"frames"}.starts_with(written)) return milliseconds_in_frame;
    return std::nullopt;
}

}  // namespace

std::variant<int, std::string> read_typed_number(std::string_view text, const NumberRange& range) {
    const std::string written = lower_case(trimmed(text));
    if (!written.empty() && range.word.starts_with(written)) return range.word_value;

    std::string digits = written.substr(0, written.find_first_not_of("-0123456789.,"));
    if (digits.ends_with(",000")) return "A comma is a decimal point here, so write thousands without one.";
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> number = parse_number(digits);
    const auto scale = typed_unit_scale(trimmed(std::string_view{written}.substr(digits.size())), range.unit);
    if (!number || !scale) return fmt::format("“{}” is not understood. {}", trimmed(text), typing_help(range));

    const double value = std::round(*number * *scale);
    if (value < range.low) return fmt::format("{} is too small: the least is {}{}.", written, range.low, range.unit);
    if (value > range.high) return fmt::format("{} is too large: the most is {}{}.", written, range.high, range.unit);
    return static_cast<int>(value);
}

std::string typing_help(const NumberRange& range) {
    const std::string numbers = fmt::format("Type {} to {}{}", range.low, range.high, range.unit);
    if (range.unit == time_unit) return numbers + ", or frames, such as 5f or 5.5 frames.";
    return range.word.empty() ? numbers + "." : fmt::format("{}, or “{}”.", numbers, range.word);
}

std::string frames_text(int milliseconds) {
    const double frames = std::round(10 * milliseconds / milliseconds_in_frame) / 10;
    return fmt::format("{:g} {}", frames, frames == 1 ? "frame" : "frames");
}

}  // namespace skewfall::game
