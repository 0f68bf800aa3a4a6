#pragma once

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// A camera that shows all the blocks of `scene` and every edge of its pictures, with a little room round them.
/// It visits every block.
[[nodiscard]] Camera camera_framing(const Scene& scene, const Projection& projection);

}  // namespace skewfall
