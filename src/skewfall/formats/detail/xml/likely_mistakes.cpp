#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/likely_mistakes.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

bool is_all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether these could be the digits before and after a mark of thousands.
bool could_be_thousands(std::string_view before, std::string_view after) {
    return is_all_digits(before) && before.size() <= 3 && before.front() != '0' && is_all_digits(after) &&
           after.size() == 3;
}

}  // namespace

std::optional<LikelyMistake> mistake_in_list(std::string_view text, bool whole_numbers) {
    const std::vector<std::string_view> parts = split(text, ',');
    const bool spaced = text.find(", ") != std::string_view::npos;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const std::string_view before = parts[index - 1];
        const std::string_view after = parts[index];
        const bool touching = before.data() + before.size() + 1 == after.data();
        if (!touching || !is_all_digits(before) || !is_all_digits(after)) continue;
        const bool thousands = could_be_thousands(before, after);
        const bool padded = after.size() > 1 && after.front() == '0';
        const bool dips = thousands && before.size() < 3 && index > 1 && parts[index - 2].size() >= 3;
        const bool lone_fraction = !whole_numbers && parts.size() == 2;
        const bool unlike_the_rest = spaced && (thousands || !whole_numbers);
        if (!padded && !dips && !lone_fraction && !unlike_the_rest) continue;
        const std::string one = whole_numbers ? fmt::format("{}{}", before, after)
                                : thousands   ? fmt::format("{0}{1} or {0}.{1}", before, after)
                                              : fmt::format("{}.{}", before, after);
        return LikelyMistake{fmt::format("has a comma in {0},{1}, which makes two numbers, {0} and {1}", before, after),
                             fmt::format("for one number, write {}; for two, put a space after the comma", one)};
    }
    return std::nullopt;
}

std::optional<LikelyMistake> mistake_in_whole_number(std::string_view text) {
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos) return std::nullopt;
    const std::string_view before = text.substr(0, point);
    const std::string_view after = text.substr(point + 1);
    if (!could_be_thousands(before, after)) return std::nullopt;
    return LikelyMistake{fmt::format("is read as {}, since a point starts a fraction", before),
                         fmt::format("if the point marks thousands, write {}{}", before, after)};
}

std::optional<LikelyMistake> mistake_in_color(std::string_view text, Color color) {
    if (text.starts_with('#') && text.size() == 5 && color.a == 0 && color != clear_color)
        return LikelyMistake{"is invisible, since the last of four digits is the opacity",
                             "write three or six digits for an opaque colour"};
    if (text.starts_with('#')) return std::nullopt;
    if (color.a == 1)
        return LikelyMistake{"is almost invisible, since opacity runs from 0 to 255",
                             "for opaque, write 255 or leave it out"};
    if (std::max({color.r, color.g, color.b}) == 1)
        return LikelyMistake{"is almost black, since its parts run from 0 to 255", "for full strength, write 255"};
    return std::nullopt;
}

}  // namespace skewfall::detail
