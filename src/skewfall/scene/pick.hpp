#pragma once

#include <functional>
#include <optional>

#include <glm/vec3.hpp>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// Where a ray meets a block.
struct Pick {
    Entity block{};
    Face face = Face::front;  ///< The block's own, which turns with it.
    glm::dvec3 point{0};      ///< On that face.
    glm::dvec3 normal{0};     ///< Out of that face, and a unit long.
};

/// Says whether a block may be picked. The ray passes through those that may not.
using PickFilter = std::function<bool(Entity)>;

/// The nearest face that is drawn at `place`, at the scene's present time; `to_user` gives the place of a pixel.
/// It looks through clear texels, absent sides and the gaps between wires, but not through translucent faces.
/// It needs no GL. It visits only the blocks near its line.
[[nodiscard]] std::optional<Pick> pick(const Scene& scene, const View& view, UserPoint place,
                                       const PickFilter& filter = {});

/// The same along any ray, such as a shot or a line of sight. A block that the ray starts inside is passed through.
[[nodiscard]] std::optional<Pick> pick(const Scene& scene, const Ray& ray, const PickFilter& filter = {});

}  // namespace skewfall
