#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>

#include <skewfall/formats/detail/text.hpp>

namespace skewfall::detail {
namespace {

constexpr char lower_ascii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// For the letters that take two bytes in UTF-8.
constexpr unsigned lower_letter(unsigned code) {
    const auto within = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
    if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) return code + 0x20;
    if (within(0x400, 0x40F)) return code + 0x50;
    if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1U;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1U);
    return code;
}

/// The letters to add, drop, change or swap to turn one word into the other.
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
    std::string lower{text};
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const unsigned lead = static_cast<unsigned char>(lower[at]);
        lower[at] = lower_ascii(lower[at]);
        if ((lead & 0xE0U) != 0xC0U || at + 1 == lower.size()) continue;
        const unsigned code = lower_letter((lead & 0x1FU) << 6U | (static_cast<unsigned char>(lower[at + 1]) & 0x3FU));
        lower[at] = static_cast<char>(0xC0U | code >> 6U);
        lower[++at] = static_cast<char>(0x80U | (code & 0x3FU));
    }
    return lower;
}

std::string decomposed(std::string lower) {
    // For each mark, letters without it and with it. One with it has as many bytes as the mark.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 18> marks{{
        {"\u0300", "aà eè iì oò uù"},
        {"\u0301", "aá eé ií oó uú yý cć lĺ nń rŕ sś zź αά εέ ηή ιί οό υύ ωώ"},
        {"\u0302", "aâ eê iî oô uû cĉ gĝ hĥ jĵ sŝ wŵ yŷ"},
        {"\u0303", "aã nñ oõ iĩ uũ"},
        {"\u0304", "aā eē iī oō uū"},
        {"\u0306", "aă eĕ gğ iĭ oŏ uŭ ий уў"},
        {"\u0307", "cċ eė gġ zż"},
        {"\u0308", "aä eë iï oö uü yÿ ιϊ υϋ её ії"},
        {"\u030A", "aå uů"},
        {"\u030B", "oő uű"},
        {"\u030C", "cč dď eě lľ nň rř sš tť zž"},
        {"\u0326", "sș tț"},
        {"\u0327", "cç gģ kķ lļ nņ rŗ sş tţ"},
        {"\u0328", "aą eę iį uų"},
        {"\u3099", "かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つづ てで とど はば"},
        {"\u3099", "ひび ふぶ へべ ほぼ うゔ ゝゞ カガ キギ クグ ケゲ コゴ サザ シジ スズ セゼ ソゾ"},
        {"\u3099", "タダ チヂ ツヅ テデ トド ハバ ヒビ フブ ヘベ ホボ ウヴ"},
        {"\u309A", "はぱ ひぴ ふぷ へぺ ほぽ ハパ ヒピ フプ ヘペ ホポ"},
    }};
    if (std::ranges::none_of(lower, [](char byte) { return (byte & 0x80) != 0; })) return lower;
    for (const auto& [mark, pairs] : marks) {
        for (const std::string_view pair : split(pairs, ' ')) {
            const std::string_view bare = pair.substr(0, pair.size() - mark.size());
            const std::string_view marked = pair.substr(bare.size());
            for (std::size_t at = lower.find(marked); at != std::string::npos; at = lower.find(marked, at))
                lower.replace(at, marked.size(), std::string{bare}.append(mark));
        }
    }
    return lower;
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

}  // namespace skewfall::detail
