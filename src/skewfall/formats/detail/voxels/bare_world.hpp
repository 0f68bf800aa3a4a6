#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include <skewfall/formats/scene_file.hpp>

// Voxel worlds that are opened by themselves, with no scene to say how they look.
namespace skewfall::detail {

enum class WorldKind : std::uint8_t { model, heightmap, text_map };

/// Nothing, unless `file` can only be meant as a world. An image is a heightmap only if its name says so.
[[nodiscard]] std::optional<WorldKind> world_kind_of(const std::filesystem::path& file);
/// The same, given its first 64 KiB.
[[nodiscard]] std::optional<WorldKind> world_kind_of(const std::filesystem::path& file, std::string_view head);

Result<SceneFile> load_bare_world(const std::filesystem::path& file, WorldKind kind);

}  // namespace skewfall::detail
