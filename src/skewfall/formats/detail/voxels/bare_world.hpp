#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/scene_file.hpp>

// Voxel worlds that are opened by themselves, with no scene to say how they look.
namespace skewfall::detail {

/// As `world_kind_of`, given the first 64 KiB of `file`.
[[nodiscard]] std::optional<WorldKind> world_kind_of_head(const std::filesystem::path& file, std::string_view head);

Result<SceneFile> load_bare_world(const std::filesystem::path& file, WorldKind kind);

}  // namespace skewfall::detail
