#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>

#include <skewfall/core/utf8.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

/// The number of letters to add, drop, change or swap to turn one word into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

std::optional<std::uint8_t> parse_hex_channel(std::string_view digits) {
    std::uint8_t value = 0;
    const char* const end = std::to_address(digits.end());
    if (std::from_chars(std::to_address(digits.begin()), end, value, 16).ptr != end) return std::nullopt;
    return value;
}

std::optional<std::uint8_t> parse_decimal_channel(std::string_view text) {
    const std::optional<double> value = parse_number(text);
    if (!value || *value < 0 || *value > 255 || *value != std::floor(*value)) return std::nullopt;
    return static_cast<std::uint8_t>(*value);
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower;
    while (!text.empty()) {
        const auto code = static_cast<utf8proc_int32_t>(take_code_point(text));
        append_utf8(lower, static_cast<char32_t>(utf8proc_tolower(code)));
    }
    return lower;
}

std::string folded_text(std::string_view text) {
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded,
                                     static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{folded, std::free};
    return length < 0 ? std::string{text} : std::string{folded, folded + length};  // A file's name need not be UTF-8.
}

std::string folded_name(const std::filesystem::path& name) { return folded_text(utf8_of(name)); }

std::string natural_key(std::string_view name) {
    const std::string lower = lower_case(name);
    std::string key;
    for (std::string_view rest = lower; !rest.empty();) {
        const std::size_t length = std::min(rest.find_first_not_of("0123456789"), rest.size());
        if (length == 0) {
            key += rest.front();
        } else {
            const std::size_t zeros = std::min(rest.find_first_not_of('0'), length);
            key += fmt::format("{:04}{}", length - zeros, rest.substr(zeros, length - zeros));
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return key;
}

bool natural_less(std::string_view first, std::string_view second) {
    return std::pair{natural_key(first), first} < std::pair{natural_key(second), second};
}

bool same_word(std::string_view first, std::string_view second) {
    if (first.size() != second.size()) return false;
    return first == second || std::ranges::equal(first, second, {}, lower_ascii, lower_ascii);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    constexpr std::string_view no_break_space = "\xC2\xA0";
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        text = text.substr(0, text.find_last_not_of(spaces) + 1);
        if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
        else if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
        else return text;
    }
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    if (trimmed(text).empty()) return parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, value);
    if (failure != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    const bool hex = text.starts_with('#');
    if (hex && (text.size() == 4 || text.size() == 5)) {
        std::string doubled = "#";
        for (const char digit : text.substr(1)) doubled.append(2, digit);
        return parse_color(doubled);
    }
    if (hex && text.size() % 2 == 0) return std::nullopt;
    std::vector<std::string_view> parts;
    if (hex)
        for (std::size_t at = 1; at < text.size(); at += 2) parts.push_back(text.substr(at, 2));
    else parts = split(text, ',');
    if (parts.size() != 3 && parts.size() != 4) return std::nullopt;

    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto channel = hex ? parse_hex_channel(parts[index]) : parse_decimal_channel(parts[index]);
        if (!channel) return std::nullopt;
        channels[index] = *channel;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) return std::nullopt;
    const std::string typed = lower_case(word);
    std::optional<std::string> nearest;
    std::size_t least = SIZE_MAX;
    for (const std::string& candidate : known) {
        if (candidate.size() > 2 * longest_word) continue;
        const std::string lower = lower_case(candidate);
        const std::size_t distance = edit_distance(typed, lower);
        const bool part = lower.find(typed) != std::string::npos || typed.find(lower) != std::string::npos;
        const bool close = distance <= (std::max(typed.size(), lower.size()) + 1) / 3;
        if ((part || close) && distance < least) {
            nearest = candidate;
            least = distance;
        }
    }
    return nearest;
}

std::string alternatives(std::span<const std::string> words) {
    std::string list;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0) list += index + 1 == words.size() ? " or " : ", ";
        list += words[index];
    }
    return list;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string{noun} + (count == 1 ? "" : "s");
}

}  // namespace skewfall
