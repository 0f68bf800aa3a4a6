#pragma once

#include <string_view>

namespace skewfall::detail {

/// The bytes of one of the typeface's files, which the build compiles in.
std::string_view embedded_font(std::string_view name);

}  // namespace skewfall::detail
