#include <bit>

#include <skewfall/core/utf8.hpp>

namespace skewfall {

constexpr char32_t malformed_code = 0xFFFF;

char32_t take_code_point(std::string_view& text) {
    const auto take = [&text] {
        const auto byte = static_cast<unsigned char>(text.front());
        text.remove_prefix(1);
        return byte;
    };
    const unsigned char lead = take();
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return malformed_code;

    char32_t code = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return malformed_code;
        code = code << 6U | (take() & 0x3FU);
    }
    return code;
}

void append_utf8(std::string& text, char32_t code) {
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) code = U'\uFFFD';
    const unsigned followers = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    const unsigned lead = followers == 0 ? 0 : 0xFF80U >> followers;
    text += static_cast<char>(lead | code >> (6 * followers));
    for (unsigned left = followers; left-- > 0;) text += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t code = take_code_point(text);
        const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
        if (code < U' ' || within(0x7F, 0x9F) || code == 0x61C || within(0x200E, 0x200F) || within(0x2028, 0x202E) ||
            within(0x2066, 0x2069)) {
            safe += "\\u";
            for (const unsigned shift : {12U, 8U, 4U, 0U}) safe += "0123456789abcdef"[code >> shift & 0xFU];
        } else {
            append_utf8(safe, code == malformed_code ? U'\uFFFD' : code);
        }
    }
    return safe;
}

std::string brief_name(std::string_view name) {
    constexpr int most_letters = 48;
    std::string_view rest = name;
    for (int count = 0; count < most_letters && !rest.empty(); ++count) take_code_point(rest);
    return printable(name.substr(0, name.size() - rest.size())) + (rest.empty() ? "" : "…");
}

}  // namespace skewfall
