#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skewfall {

/// Takes one character from `text`, which must not be empty. Malformed bytes give a noncharacter, which no font has.
char32_t take_code_point(std::string_view& text);

/// A `code` that is not a character is written as U+FFFD.
void append_utf8(std::string& text, char32_t code);

[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);
[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);

/// `text` as one line that is safe for a terminal. Control, line-break and direction characters are escaped as in JSON,
/// like `\u001b`, and bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

/// `name`, printable and cut short if it is long, for use in a message.
[[nodiscard]] std::string brief_name(std::string_view name);

}  // namespace skewfall
