#pragma once

#include <string>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace skewfall::cli {

/// The manual page, in roff. It is made from what `--help` prints for `app` and its commands, so the two cannot differ.
[[nodiscard]] std::string man_page(const CLI::App& app);

}  // namespace skewfall::cli
