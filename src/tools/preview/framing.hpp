#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

#include <tools/preview/presets.hpp>

// Keeps the same blocks in view when the projection changes.
namespace skewfall::preview {

/// The point on the face in the middle of `view`, or else a point of `bounds` near that middle. `bounds` encloses the
/// scene's blocks, and must not be empty.
[[nodiscard]] glm::dvec3 focus_of(const Scene& scene, const Box& bounds, const View& view);

/// The camera under which `projection` draws `focus` in the same place, and at the same size, as `view` does.
[[nodiscard]] Camera camera_keeping(glm::dvec3 focus, const View& view, const Projection& projection);

/// Adapts a scene's own camera to other projections. A camera that shows most of the blocks still does, and a close-up
/// stays on the same point.
class Framing {
public:
    /// Visits every block, which `camera` does not.
    Framing(const Scene& scene, const View& own);

    [[nodiscard]] Camera camera(const Projection& projection) const;
    [[nodiscard]] Subject subject() const { return {bounds_, up_}; }

private:
    View own_;
    Box bounds_;
    std::optional<UpAxis> up_;
    std::vector<glm::dvec2> picture_corners_;  ///< The pictures' corners, clamped to the scene's own window.
    glm::dvec3 focus_{0};
};

}  // namespace skewfall::preview
