#pragma once

#include <filesystem>

namespace skewfall::cli {

/// Writes a zip of a theme and of every file that loading it reads, and returns the exit status. `theme` is a path, or
/// a name in the catalogue.
int pack_theme(const std::filesystem::path& theme, const std::filesystem::path& output, bool force);

}  // namespace skewfall::cli
