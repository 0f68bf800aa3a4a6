#include <skewfall/core/utf8.hpp>
#include <support/words.hpp>

#include <game/net/names.hpp>

namespace skewfall::game::net {

bool fits_in_name(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    const bool invisible = code == 0xA0 || code == 0xAD || within(0x2000, 0x200F) || within(0x205F, 0x206F) ||
                           code == 0x3164 || code == 0xFEFF || within(0xFFF9, 0xFFFF) || code >= 0xE0000;
    std::string letter;
    append_utf8(letter, code);
    return !invisible && !within(0xD800, 0xDFFF) && printable(letter) == letter;
}

std::string clean_name(std::string_view text) {
    std::string name;
    for (std::size_t length = 0; !text.empty() && length < longest_name;) {
        const char32_t code = take_code_point(text);
        if (!fits_in_name(code) || (code == U' ' && (name.empty() || name.back() == ' '))) continue;
        append_utf8(name, code);
        ++length;
    }
    return name.empty() ? "Player" : std::string{trimmed(name)};
}

}  // namespace skewfall::game::net
