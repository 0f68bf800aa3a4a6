#pragma once

#include <string>
#include <string_view>

namespace skewfall::detail {

/// Skips characters that are not base64 digits.
[[nodiscard]] std::string from_base64(std::string_view text);

}  // namespace skewfall::detail
