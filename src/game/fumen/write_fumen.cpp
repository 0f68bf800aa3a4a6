#include <fmt/format.h>

#include <skewfall/core/utf8.hpp>

#include <game/fumen/format.hpp>
#include <game/fumen/fumen.hpp>

namespace skewfall::game {

namespace {

namespace format = fumen_format;

constexpr std::size_t longest_comment = 4095;

void put_digits(std::string& out, int number, int count) {
    for (; count > 0; --count, number /= 64) out += format::digits[static_cast<std::size_t>(number % 64)];
}

std::string escaped(char32_t code) {
    const auto number = static_cast<unsigned>(code);
    const auto letter = static_cast<char>(code);
    if (number >= 0x10000)
        return fmt::format("%u{:04X}%u{:04X}", 0xD800 + ((number - 0x10000) >> 10U), 0xDC00 + (number & 0x3FFU));
    if (number >= 0x100) return fmt::format("%u{:04X}", number);
    const bool plain = format::digits.find(letter) != std::string_view::npos ||
                       std::string_view{"@*_-."}.find(letter) != std::string_view::npos;
    return plain ? std::string{letter} : fmt::format("%{:02X}", number);
}

void put_field(std::string& out, const FumenField& field) {
    constexpr int cells = format::cell_count(fumen_rows);
    const auto letter_at = [&field](int index) { return field.at(format::cell_at(index, fumen_rows)); };
    for (int start = 0, end = 0; start < cells; start = end) {
        while (end < cells && letter_at(end) == letter_at(start)) ++end;
        const int change = static_cast<int>(format::cell_letters.find(letter_at(start))) + format::no_change;
        put_digits(out, change * cells + end - start - 1, format::run_digits);
    }
    if (field == FumenField{}) put_digits(out, 0, 1);  // No further pages leave out their field.
}

void put_comment(std::string& out, std::string_view comment) {
    std::string text;
    while (!comment.empty()) {
        const std::string next = escaped(take_code_point(comment));
        if (text.size() + next.size() > longest_comment) break;
        text += next;
    }
    put_digits(out, static_cast<int>(text.size()), format::length_digits);
    for (std::size_t start = 0; start < text.size(); start += format::group_characters) {
        const std::string part = text.substr(start, format::group_characters);
        int group = 0;
        for (std::size_t left = part.size(); left > 0; --left)
            group = group * format::character_base + (part[left - 1] - ' ');
        put_digits(out, group, format::group_digits);
    }
}

}  // namespace

std::string write_fumen(const FumenField& field, std::string_view comment) {
    std::string text = "v115@";
    put_field(text, field);
    const auto flags = static_cast<int>(format::colour_flag | (comment.empty() ? 0 : format::comment_flag));
    put_digits(text, flags * format::pieces * format::rotations * format::cell_count(fumen_rows),
               format::action_digits);
    if (!comment.empty()) put_comment(text, comment);

    // The original editor marks where a line may break.
    constexpr std::size_t line = 47;
    for (std::size_t at = line; at < text.size(); at += line + 1) text.insert(at, 1, '?');
    return text;
}

}  // namespace skewfall::game
