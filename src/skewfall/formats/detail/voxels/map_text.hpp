#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// The rows of one layer of a text map, and where they were written.
struct MapText {
    std::filesystem::path file;
    std::vector<std::string> rows{};
    std::vector<int> lines{};  ///< The line number of each row.

    /// Adds the lines of `text`, which starts on `line`, without leading and trailing blank lines.
    void append(std::string_view text, int line = 1);
};

Result<MapText> load_map_text(const std::filesystem::path& file);

/// Removes the indentation that all the rows of `texts` share.
void unindent(const std::vector<MapText*>& texts);

}  // namespace skewfall::detail
