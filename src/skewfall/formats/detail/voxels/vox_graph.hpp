#pragma once

#include <vector>

#include <skewfall/formats/detail/voxels/vox_document.hpp>

namespace skewfall::detail {

struct VoxInstance {
    const VoxModel* model;
    VoxTransform transform;  ///< Places the model's centre.
};

/// Every visible instance of a model. Without a scene graph, the models stand in a row; if they are animation frames,
/// only the first is used. Throws Error if the graph is broken or too large, or if there are more than `most_blocks`
/// voxels.
[[nodiscard]] std::vector<VoxInstance> visible_instances(const VoxDocument& document);

}  // namespace skewfall::detail
