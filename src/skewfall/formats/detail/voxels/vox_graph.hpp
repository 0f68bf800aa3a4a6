#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/formats/detail/voxels/vox_document.hpp>

namespace skewfall::detail {

struct VoxInstance {
    const VoxModel* model;
    VoxTransform transform;   ///< Places the model's centre.
    std::uint32_t order = 0;  ///< Its place in the file, which is the same in every frame.
    bool moves = false;       ///< It may differ in another frame.
};

/// How many frames the animation has before it starts again. It is 1 for a still model.
[[nodiscard]] std::uint32_t frame_count_of(const VoxDocument& document);

/// Every visible instance of a model at `frame`. Without a scene graph, the models stand in a row, unless they are the
/// frames. Throws Error if the graph is broken or too large.
[[nodiscard]] std::vector<VoxInstance> visible_instances(const VoxDocument& document, std::uint32_t frame);

}  // namespace skewfall::detail
