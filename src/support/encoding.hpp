#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/diagnostic.hpp>

namespace skewfall {

/// The text of a file as UTF-8, with no byte-order mark and with `\n` for each line end. Its charset is the one that
/// its byte-order mark or XML declaration names, and otherwise UTF-8. Bytes that are not valid in it become
/// `undecoded_mark`. pugixml could convert some charsets, but then could not report lines.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// The replacement character. It is U+FFFF, which no text may hold, because a file may have a U+FFFD of its own.
inline constexpr std::string_view undecoded_mark = "\xEF\xBF\xBF";

// The words of the error for a name, a path or a value that holds the mark.
inline constexpr std::string_view undecoded_problem = "has letters in a charset that the file does not state";
inline constexpr std::string_view undecoded_remedy = "save the file as UTF-8";

/// The undecoded-text error, if `text` holds the mark. `text` starts on `line` of `file`.
[[nodiscard]] std::optional<Diagnostic> find_undecoded(std::string_view text, const std::filesystem::path& file,
                                                       int line = 1);

}  // namespace skewfall
