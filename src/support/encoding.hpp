#pragma once

#include <string>
#include <string_view>

namespace skewfall {

/// The text of a file as UTF-8 with no mark, and with every line ending in `\n`. It may come as UTF-8, UTF-16 or
/// UTF-32, or as Windows-1252 (which includes Latin-1) if XML's declaration says so or it is not valid UTF-8.
/// pugixml converts most of these, but then cannot say on which line anything is.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace skewfall
