#pragma once

#include <vector>

#include <skewfall/formats/detail/voxels/vox_document.hpp>

namespace skewfall::detail {

struct VoxInstance {
    const VoxModel* model;
    VoxTransform transform;  ///< Of the model's middle.
};

/// Every use of a model that is not hidden. Those of a file with no scene graph stand in a row, unless they are the
/// frames of an animation, which gives its first.
/// Throws Error if the graph is broken or too large, or if they have more than `most_blocks` voxels.
[[nodiscard]] std::vector<VoxInstance> visible_instances(const VoxDocument& document);

}  // namespace skewfall::detail
