#pragma once

#include <filesystem>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// Warnings of blank, odd-sized, missing and misnamed frames in `atlas`, which was read from `file`. It checks the art
/// that is named for parts of a theme, or else a folder that is one numbered animation. A set of tiles gets none.
[[nodiscard]] std::vector<Diagnostic> frame_warnings(const Atlas& atlas, const std::filesystem::path& file);

/// As `load_atlas`, with those warnings.
Result<Atlas> load_checked_atlas(const std::filesystem::path& file, const AtlasOptions& options = {});

}  // namespace skewfall::game
