#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/geometry/detail/lens.hpp>

namespace skewfall::detail {
namespace {

/// The most that a perspective enlarges anything. Nearer things would use up the depth buffer's precision.
constexpr double greatest_enlargement = 16;

/// A point slides along its line of sight to `height`, moving by `lean` for each unit that it rises.
Lens leaning_lens(glm::dvec2 lean, double height) {
    return {.right = {1, 0, -lean.x, height * lean.x},
            .up = {0, 1, -lean.y, height * lean.y},
            .nearness = {0, 0, 1, -height},
            .eye = {lean, 1, 0}};
}

Lens lens_for(const Cabinet& cabinet, const Camera& camera) { return leaning_lens(recession(cabinet), camera.height); }

Lens lens_for(const Perspective& perspective, const Camera& camera) {
    const double degrees = perspective.field_of_view_degrees;
    expect(degrees > 0 && degrees < 180, "Perspective: expected a field of view between 0 and 180 degrees");
    const UserRect& window = camera.window;
    const double half_side = std::max(std::abs(window.width()), std::abs(window.height())) / 2;
    const double convergence = std::tan(glm::radians(degrees) / 2) / half_side;
    const glm::dvec2 middle = glm::dvec2{window.left + window.right, window.bottom + window.top} / 2.0;
    Lens lens = leaning_lens(middle * convergence, camera.height);
    lens.eye = {middle * convergence, 1 + camera.height * convergence, convergence};
    return lens;
}

Lens lens_for(const Isometric& isometric, const Camera& camera) {
    using enum Isometric::Corner;
    const glm::dvec3 to_viewer{isometric.corner == top_right || isometric.corner == bottom_right ? 1 : -1,
                               isometric.corner == top_right || isometric.corner == top_left ? 1 : -1, 1};
    const Lens true_lengths = Lens::from_direction(to_viewer, glm::cross(glm::dvec3{unit_up(isometric.up)}, to_viewer),
                                                   {0, 0, camera.height});
    const double unforeshortened = std::sqrt(1.5);
    return {unforeshortened * true_lengths.right,
            unforeshortened * true_lengths.up,
            {0, 0, 1, -camera.height},
            {to_viewer, 0}};
}

Lens lens_for(const Orbit& orbit, const Camera& /*camera*/) {
    // These are exactly zero on the axes, so that faces seen edge on are left out.
    const glm::dvec2 round = recession({.angle_degrees = orbit.azimuth_degrees, .depth_scale = 1});
    const glm::dvec2 rise = recession({.angle_degrees = orbit.elevation_degrees, .depth_scale = 1});
    const glm::dvec3 up = unit_up(orbit.up);
    const glm::dvec3 side{1, 0, 0};
    const glm::dvec3 front = glm::cross(side, up);
    return Lens::from_direction(rise.x * (round.x * front + round.y * side) + rise.y * up,
                                round.x * side - round.y * front, orbit.center);
}

}  // namespace

Lens Lens::of(const Camera& camera, const Projection& projection) {
    return std::visit([&](const auto& kind) { return lens_for(kind, camera); }, projection);
}

Lens Lens::from_direction(glm::dvec3 toward, glm::dvec3 level, glm::dvec3 center) {
    toward = glm::normalize(toward);
    const glm::dvec3 upward = glm::normalize(glm::cross(toward, level));
    const auto row = [center](glm::dvec3 along) { return glm::dvec4{along, -glm::dot(along, center)}; };
    return {row(glm::cross(upward, toward)), row(upward), row(toward), {toward, 0}};
}

double Lens::nearest_z() const {
    return converges() ? (eye.z - 1 / greatest_enlargement) / eye.w : std::numeric_limits<double>::infinity();
}

UserPoint Lens::project(glm::dvec3 point) const {
    const glm::dvec4 at{point, 1};
    return {glm::dot(right, at) / spread(point.z), glm::dot(up, at) / spread(point.z)};
}

glm::dvec3 Lens::point_at(UserPoint place, double level) const {
    const glm::dvec4 across = right - place.x * spread_row();
    const glm::dvec4 along = up - place.y * spread_row();
    return glm::dvec3{-across.w, -along.w, level - nearness.w} * glm::inverse(glm::dmat3{across, along, nearness});
}

UserRect outline_of(const Lens& lens, const Box& box) {
    glm::dvec2 x = range_over(lens.right, box);
    glm::dvec2 y = range_over(lens.up, box);
    if (lens.converges()) {
        const auto seen = [&lens](double z) { return lens.spread(std::min(z, lens.nearest_z())); };
        const auto through_heights = [&](int axis) {
            const double middle = lens.eye[axis] / lens.eye.w;
            const double low = box.low[axis] - middle;
            const double high = box.high[axis] - middle;
            return middle + glm::dvec2{low / seen(low < 0 ? box.high.z : box.low.z),
                                       high / seen(high > 0 ? box.high.z : box.low.z)};
        };
        x = through_heights(0);
        y = through_heights(1);
    }
    return {x[0], x[1], y[1], y[0]};
}

}  // namespace skewfall::detail
