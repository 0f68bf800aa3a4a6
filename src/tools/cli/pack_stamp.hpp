#pragma once

#include <string>
#include <string_view>

// `pack` puts checksums of its sheet and its description in the description, to tell later whether anybody has
// changed either.
namespace skewfall::cli {

/// `json` is an object with a "meta" object, and `sheet` is the bytes of its PNG.
[[nodiscard]] std::string stamped(std::string json, std::string_view sheet);

/// Whether `description`, with lines that end in \n, is as `stamped` made it.
[[nodiscard]] bool is_unchanged_description(std::string description);

/// Whether `description` was stamped with `sheet`.
[[nodiscard]] bool is_unchanged_sheet(std::string_view description, std::string_view sheet);

}  // namespace skewfall::cli
