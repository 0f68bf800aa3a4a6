#include <array>

#include <utf8proc.h>

#include <skewfall/core/utf8.hpp>

namespace skewfall {

constexpr char32_t malformed_code = 0xFFFF;

char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(code) : malformed_code;
}

void append_utf8(std::string& text, char32_t code) {
    const auto value = static_cast<utf8proc_int32_t>(code);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(utf8proc_codepoint_valid(value) ? value : 0xFFFD, bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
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
