#pragma once

#include <filesystem>
#include <optional>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/tiled/tile_style.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Adds a Tiled map to `scene`, with its bottom left cell at `origin`, and gives its background colour if it has one.
/// After an error, the scene may hold a part of the map.
///
/// Tile layers lie at z = 0, 1, 2 and so on. Tile objects and images are blocks of no depth, just in front of the tile
/// layer before them. Parts of one height that overlap are raised slightly, in drawing order.
Result<std::optional<Color>> spawn_tiled_map(const std::filesystem::path& file, Scene& scene,
                                             glm::vec3 origin = glm::vec3{0}, TileStyle style = {});

}  // namespace skewfall::detail
