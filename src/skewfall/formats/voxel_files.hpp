#pragma once

#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/maps.hpp>
#include <skewfall/scene/voxels.hpp>

namespace skewfall {

/// Reads all that a MagicaVoxel file shows, with the least corner of its bounding box at cell (0, 0, 0).
/// `kinds[i]` has the colour that MagicaVoxel numbers i, so a part can be given a clip before it is spawned.
/// The model's own z is turned to `up`. For y it stands facing the viewer: the file's (x, y, z) is our (x, z, -y).
Result<Voxels> load_vox(const std::filesystem::path& file, UpAxis up = UpAxis::y);

/// Reads any image that `load_image` does, keeping all 16 bits of a PNG that has them. A colour counts by its
/// brightness, and a pixel that is more than half clear is a hole.
Result<Relief> load_relief(const std::filesystem::path& file);

}  // namespace skewfall
