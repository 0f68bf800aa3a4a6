#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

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
    return {lens.at_height(lens.base_of(place), z), z};
}

Ray ray_at(const View& view, UserPoint place) {
    const detail::Lens lens = detail::Lens::of(view.camera, view.projection);
    const glm::dvec2 base = lens.base_of(place);
    const glm::dvec3 direction = -glm::normalize(glm::dvec3{lens.slope(base), 1});
    return {{base, lens.height}, direction, (lens.nearest_z() - lens.height) / direction.z};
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
    const double room = std::max(0.05 * std::min(high.x - low.x, high.y - low.y), 0.25);
    camera.window = {low.x - room, high.x + room, high.y + room, low.y - room};
    return camera;
}

}  // namespace skewfall
