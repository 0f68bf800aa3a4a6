#pragma once

#include <filesystem>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/art.hpp>
#include <skewfall/scene/maps.hpp>
#include <skewfall/scene/voxels.hpp>

namespace skewfall {

/// Reads all that a MagicaVoxel file shows, with the least corner of its bounding box at cell (0, 0, 0).
/// `kinds[i]` has the colour that MagicaVoxel numbers i, so a part can be given a clip before it is spawned.
/// The model's own z is turned to `up`. For y it stands facing the viewer: the file's (x, y, z) is our (x, z, -y).
/// Glass is translucent, and an emissive material glows. Of an animation, it reads the first frame.
Result<Voxels> load_vox(const std::filesystem::path& file, UpAxis up = UpAxis::y);

/// The same, but an animation loops, with `frame_time`, from 1 ms to 100 s, for each frame. Every cell that is ever
/// filled has a block. Those that change are of further kinds, whose clips are added to `art`.
Result<Voxels> load_animated_vox(const std::filesystem::path& file, Art& art, UpAxis up = UpAxis::y,
                                 Milliseconds frame_time = Milliseconds{100});

/// Reads any image that `load_image` does, keeping all 16 bits of a PNG that has them. A colour counts by its
/// brightness, and a pixel that is more than half clear is a hole.
Result<Relief> load_relief(const std::filesystem::path& file);

}  // namespace skewfall
