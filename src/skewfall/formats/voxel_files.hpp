#pragma once

#include <cstdint>
#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/scene/maps.hpp>
#include <skewfall/scene/voxels.hpp>

namespace skewfall {

/// The axis that a model's own z, which is up, is turned to.
enum class ModelUp : std::uint8_t {
    y,  ///< It stands facing the viewer: the file's (x, y, z) is our (x, z, -y).
    z,  ///< It stands on a map.
};

/// Reads all that a MagicaVoxel file shows, with the least corner of its bounding box at cell (0, 0, 0).
/// `kinds[i]` has the colour that MagicaVoxel numbers i, so a part can be given a clip before it is spawned.
Result<Voxels> load_vox(const std::filesystem::path& file, ModelUp up = ModelUp::y);

/// Reads any image that `load_image` does, keeping all 16 bits of a PNG that has them. A colour counts by its
/// brightness, and a pixel that is more than half clear is a hole.
Result<Relief> load_relief(const std::filesystem::path& file);

}  // namespace skewfall
