#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <skewfall/geometry/detail/lens.hpp>
#include <skewfall/geometry/view.hpp>

namespace skewfall {

std::optional<UserPoint> project(const View& view, glm::dvec3 point) {
    const detail::Lens lens = detail::Lens::of(view.camera, view.projection);
    if (point.z > lens.nearest_z()) return std::nullopt;
    return lens.project(point);
}

glm::dvec3 unproject(const View& view, UserPoint place, double z) {
    const detail::Lens lens = detail::Lens::of(view.camera, view.projection);
    const glm::dvec3 start = lens.point_at(place, 0);
    const glm::dvec3 toward = lens.toward_viewer(start);
    return {glm::dvec2{start} + (toward.z == 0 ? 0 : (z - start.z) / toward.z) * glm::dvec2{toward}, z};
}

Ray ray_at(const View& view, UserPoint place) {
    const detail::Lens lens = detail::Lens::of(view.camera, view.projection);
    const glm::dvec3 start = lens.point_at(place, 0);
    const glm::dvec3 direction = -glm::normalize(lens.toward_viewer(start));
    return {start, direction,
            lens.converges() ? (lens.nearest_z() - start.z) / direction.z : -std::numeric_limits<double>::infinity()};
}

double spread_at(const View& view, double z) { return detail::Lens::of(view.camera, view.projection).spread(z); }

Camera camera_framing(const Box& box, const Projection& projection) {
    if (box.empty()) return {};

    // Seen from above its middle, all of a box lies behind its front.
    Camera camera;
    const bool converges = std::holds_alternative<Perspective>(projection);
    if (converges) camera.height = box.high.z;
    const detail::Lens lens = detail::Lens::of(camera, projection);

    glm::dvec2 low{std::numeric_limits<double>::infinity()};
    glm::dvec2 high = -low;
    for (unsigned corner = 0; corner < (converges ? 4U : 8U); ++corner) {
        const glm::bvec3 is_low{corner & 1U, corner & 2U, corner & 4U};
        const UserPoint place = lens.project(glm::mix(box.high, box.low, is_low));
        low = glm::min(low, {place.x, place.y});
        high = glm::max(high, {place.x, place.y});
    }
    if (const Orbit* const orbit = std::get_if<Orbit>(&projection)) {
        // Turning sweeps out a cylinder.
        const int up = orbit->up == UpAxis::y ? 1 : 2;
        const glm::dvec3 from = glm::dvec3{box.low} - orbit->center;
        const glm::dvec3 to = glm::dvec3{box.high} - orbit->center;
        const glm::dvec3 reach = glm::max(-from, to);
        const double radius = std::hypot(reach.x, reach[3 - up]);
        const double elevation = glm::radians(double{orbit->elevation_degrees});
        const double depth = radius * std::abs(std::sin(elevation));
        low = {-radius, from[up] * std::cos(elevation) - depth};
        high = {radius, to[up] * std::cos(elevation) + depth};
    }
    const double room = std::max(0.05 * std::min(high.x - low.x, high.y - low.y), 0.25);
    camera.window = {low.x - room, high.x + room, high.y + room, low.y - room};
    return camera;
}

}  // namespace skewfall
