#pragma once

#include <filesystem>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::cli {

/// Every problem in a file of any kind that the program reads, and in the files that it names.
[[nodiscard]] std::vector<Diagnostic> examine(const std::filesystem::path& named, const AtlasOptions& options = {});

}  // namespace skewfall::cli
