#include <algorithm>
#include <cmath>
#include <numbers>

#include <skewfall/geometry/cabinet.hpp>

namespace skewfall {

glm::dvec2 recession(const Cabinet& cabinet) {
    const double degrees = std::remainder(double{cabinet.angle_degrees}, 360.0);
    const double radians = degrees * std::numbers::pi / 180;
    const glm::dvec2 direction{std::abs(degrees) == 90 ? 0 : std::cos(radians),
                               std::abs(degrees) == 180 ? 0 : std::sin(radians)};
    return direction * double{cabinet.depth_scale};
}

UserPoint project(const Cabinet& cabinet, glm::dvec3 point) {
    const glm::dvec2 step = recession(cabinet);
    return {point.x - point.z * step.x, point.y - point.z * step.y};
}

UserRect project(const Cabinet& cabinet, const Box& box) {
    const UserPoint front = project(cabinet, glm::dvec3{0, 0, box.high.z});
    const UserPoint back = project(cabinet, glm::dvec3{0, 0, box.low.z});
    return {.left = box.low.x + std::min(front.x, back.x),
            .right = box.high.x + std::max(front.x, back.x),
            .top = box.high.y + std::max(front.y, back.y),
            .bottom = box.low.y + std::min(front.y, back.y)};
}

}  // namespace skewfall
