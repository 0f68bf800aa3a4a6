#pragma once

#include <span>
#include <vector>

#include <skewfall/formats/detail/voxels/vox_frames.hpp>
#include <skewfall/formats/detail/voxels/vox_graph.hpp>

namespace skewfall::detail {

/// The stacks and histories, but not the kinds, of the `still` instances and of each frame's `moving` ones. Where
/// instances overlap, the last in the file wins. Throws Error if they are too far apart.
[[nodiscard]] VoxFrames cells_of_instances(const VoxDocument& document, const std::vector<VoxInstance>& still,
                                           std::span<const std::vector<VoxInstance>> moving, UpAxis up);

}  // namespace skewfall::detail
