#pragma once

#include <limits>
#include <optional>

#include <glm/vec3.hpp>

#include <skewfall/core/color.hpp>
#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/faces.hpp>
#include <skewfall/geometry/light.hpp>
#include <skewfall/geometry/projection.hpp>

namespace skewfall {

/// How a scene is looked at. Any part may change from one frame to the next.
struct View {
    Camera camera{};
    Projection projection{};
    std::optional<Color> background = Color{16, 16, 24};  ///< With none, the scene is drawn over what is there.
    FaceStyle faces{};
    std::optional<Light> light{};  ///< With none, faces have only their shades, and light costs nothing.
    /// 1 to 4,096. More than one smooths edges: the blocks are drawn this many times, each moved within the pixel.
    int samples = 1;

    bool operator==(const View&) const = default;
};

/// Where `point` is drawn. Nothing, if a perspective cuts it off.
[[nodiscard]] std::optional<UserPoint> project(const View& view, glm::dvec3 point);

/// The point at height `z` that is drawn at `place`. If the view runs level with that height, any point there.
[[nodiscard]] glm::dvec3 unproject(const View& view, UserPoint place, double z);

/// The points `origin + t * direction`, for t between `from` and `to`.
struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1};  ///< Not zero. If it is a unit long, t is a distance.
    double from = 0;
    double to = std::numeric_limits<double>::infinity();
};

/// All that can be drawn at `place`, nearest first. Its direction is a unit long. Under a parallel projection it has no
/// start: `from` is minus infinity.
[[nodiscard]] Ray ray_at(const View& view, UserPoint place);

/// How many units at height `z` are drawn as one. It is 1 except under a perspective.
[[nodiscard]] double spread_at(const View& view, double z);

/// A camera that shows all of `box` with a little room round it, or the origin if `box` is empty.
/// For an Orbit, it does so at every azimuth.
[[nodiscard]] Camera camera_framing(const Box& box, const Projection& projection);

}  // namespace skewfall
