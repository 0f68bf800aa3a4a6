#pragma once

#include <string>
#include <string_view>

namespace skewfall::detail {

/// Takes one character from `text`, which must not be empty. A malformed one is a noncharacter, which no font has.
char32_t take_code_point(std::string_view& text);

/// A `code` that is not a character is written as U+FFFD.
void append_utf8(std::string& text, char32_t code);

}  // namespace skewfall::detail
