#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace skewfall::game::net {

inline constexpr std::size_t longest_name = 16;  ///< In characters.

/// Whether a name may hold `code`: it is not a control, a mark of direction, or invisible.
[[nodiscard]] bool fits_in_name(char32_t code);

/// Any bytes as a name that is safe to draw, print and store: valid UTF-8, trimmed, short, and never empty.
[[nodiscard]] std::string clean_name(std::string_view text);

}  // namespace skewfall::game::net
