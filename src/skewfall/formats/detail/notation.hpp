#pragma once

#include <cstdint>
#include <string_view>

namespace skewfall::detail {

/// The ways in which a text file may be written.
enum class Notation : std::uint8_t { xml, json, libgdx, other };

/// Going by the start of `text`, which is UTF-8.
[[nodiscard]] Notation notation_of(std::string_view text);

/// The name of the first element of XML, or nothing if it breaks off before that.
[[nodiscard]] std::string_view root_name_of(std::string_view xml);

}  // namespace skewfall::detail
