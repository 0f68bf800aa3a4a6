#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace skewfall::detail {

struct SyntaxError {
    std::size_t offset = 0;
    std::string message;
    std::string remedy;
};

/// Scans text that pugixml refused, and returns the first error that it can explain better. It also repairs, without
/// moving a line, what only we allow: end tags in another case, and comments inside tags.
[[nodiscard]] std::optional<SyntaxError> find_syntax_error(std::string& text);

[[nodiscard]] bool has_curly_quote(std::string_view text);

}  // namespace skewfall::detail
