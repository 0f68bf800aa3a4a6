#pragma once

#include <cstdint>
#include <string_view>

namespace skewfall::detail {

enum class Notation : std::uint8_t { xml, json, libgdx, other };

/// Decided by the start of `text`, which is UTF-8.
[[nodiscard]] Notation notation_of(std::string_view text);

/// The name of the first element of XML, or "" if the text ends before it.
[[nodiscard]] std::string_view root_name_of(std::string_view xml);

}  // namespace skewfall::detail
