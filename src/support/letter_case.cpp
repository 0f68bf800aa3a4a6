#include <algorithm>
#include <array>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <support/letter_case.hpp>

namespace skewfall {
namespace {

/// For the letters that take two bytes in UTF-8.
constexpr unsigned lower_letter(unsigned code) {
    const auto within = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
    if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) return code + 0x20;
    if (within(0x400, 0x40F)) return code + 0x50;
    if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1U;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1U);
    return code;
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
        for (std::string_view left = pairs; !left.empty();) {
            const std::string_view pair = left.substr(0, left.find(' '));
            left.remove_prefix(std::min(pair.size() + 1, left.size()));
            const std::string_view bare = pair.substr(0, pair.size() - mark.size());
            const std::string_view marked = pair.substr(bare.size());
            for (std::size_t at = lower.find(marked); at != std::string::npos; at = lower.find(marked, at))
                lower.replace(at, marked.size(), std::string{bare}.append(mark));
        }
    }
    return lower;
}

std::string folded_name(const std::filesystem::path& name) { return decomposed(lower_case(utf8_of(name))); }

}  // namespace skewfall
