#include <cmath>
#include <numbers>

#include <skewfall/geometry/projection.hpp>

namespace skewfall {

glm::dvec2 recession(const Cabinet& cabinet) {
    const double degrees = std::remainder(double{cabinet.angle_degrees}, 360.0);
    const double radians = degrees * std::numbers::pi / 180;
    const glm::dvec2 direction{std::abs(degrees) == 90 ? 0 : std::cos(radians),
                               std::abs(degrees) == 180 ? 0 : std::sin(radians)};
    return direction * double{cabinet.depth_scale};
}

}  // namespace skewfall
