#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// What is drawn at a place in the picture.
struct Pick {
    Entity block;
    Face face = Face::front;
    glm::dvec3 point{0};  ///< On that face.
};

/// The nearest face that is drawn at `place`, at the scene's present time; `to_user` gives the place of a pixel.
/// It looks through clear texels, absent sides and the gaps between wires, but not through translucent faces.
/// It needs no GL. Its time grows with the number of blocks, so it suits a pointer rather than every pixel.
[[nodiscard]] std::optional<Pick> pick(const Scene& scene, const View& view, UserPoint place);

}  // namespace skewfall
