#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/geometry/detail/lens.hpp>

namespace skewfall::detail {
namespace {

/// The most that a perspective enlarges anything. Nearer things would use up the depth buffer's precision.
constexpr double greatest_enlargement = 16;

Lens lens_for(const Cabinet& cabinet, const UserRect& /*window*/) { return {.lean = recession(cabinet)}; }

Lens lens_for(const Perspective& perspective, const UserRect& window) {
    const double degrees = perspective.field_of_view_degrees;
    expect(degrees > 0 && degrees < 180, "Perspective: expected a field of view between 0 and 180 degrees");
    const double half_side = std::max(std::abs(window.width()), std::abs(window.height())) / 2;
    const double convergence = std::tan(glm::radians(degrees) / 2) / half_side;
    const glm::dvec2 eye = glm::dvec2{window.left + window.right, window.bottom + window.top} / 2.0;
    return {.lean = eye * convergence, .convergence = convergence};
}

Lens lens_for(const Isometric& isometric, const UserRect& /*window*/) {
    using enum Isometric::Corner;
    const glm::dvec3 to_viewer{isometric.corner == top_right || isometric.corner == bottom_right ? 1 : -1,
                               isometric.corner == top_right || isometric.corner == top_left ? 1 : -1, 1};
    const glm::dvec3 upright = isometric.up == UpAxis::y ? glm::dvec3{0, 1, 0} : glm::dvec3{0, 0, 1};
    const glm::dvec3 right = glm::normalize(glm::cross(upright, to_viewer));
    const glm::dvec3 up = glm::normalize(glm::cross(to_viewer, right));
    const double unforeshortened = std::sqrt(1.5);
    return {.lean = glm::dvec2{to_viewer}, .plane = unforeshortened * glm::dmat2{right.x, up.x, right.y, up.y}};
}

}  // namespace

Lens Lens::of(const Camera& camera, const Projection& projection) {
    Lens lens = std::visit([&](const auto& kind) { return lens_for(kind, camera.window); }, projection);
    lens.height = camera.height;
    return lens;
}

double Lens::nearest_z() const {
    if (!converges()) return std::numeric_limits<double>::infinity();
    return height + (1 - 1 / greatest_enlargement) / convergence;
}

glm::dvec2 Lens::base_of(UserPoint place) const { return glm::inverse(plane) * glm::dvec2{place.x, place.y}; }

UserPoint Lens::project(glm::dvec3 point) const {
    const glm::dvec2 place = plane * (glm::dvec2{point} - (point.z - height) * lean) / spread(point.z);
    return {place.x, place.y};
}

}  // namespace skewfall::detail
