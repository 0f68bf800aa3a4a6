#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

// Keeping a subject in view when the projection changes.
namespace skewfall::preview {

/// What `view` is looking at: the face in its middle, or else the point of `bounds` that is about the nearest to that.
/// `bounds` is round the scene's blocks, and must not be empty.
[[nodiscard]] glm::dvec3 focus_of(const Scene& scene, const Box& bounds, const View& view);

/// The camera under which `projection` draws `focus` in the same place, and at the same size, as `view` does.
[[nodiscard]] Camera camera_keeping(glm::dvec3 focus, const View& view, const Projection& projection);

/// A scene's own camera, adapted to other projections. One that shows most of the blocks goes on doing so, and a
/// close-up stays on its subject.
class Framing {
public:
    /// It visits every block, which `camera` does not.
    Framing(const Scene& scene, const View& own);

    [[nodiscard]] Camera camera(const Projection& projection) const;
    /// Of the blocks.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    View own_;
    Box bounds_;
    std::vector<glm::dvec2> picture_corners_;  ///< Of what the own window shows of the pictures.
    glm::dvec3 focus_{0};
};

}  // namespace skewfall::preview
