#pragma once

#include <limits>

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace skewfall {

/// An axis-aligned box in user coordinates. Empty by default.
struct Box {
    glm::vec3 low{std::numeric_limits<float>::infinity()};
    glm::vec3 high{-std::numeric_limits<float>::infinity()};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    bool operator==(const Box&) const = default;
};

/// The least box that holds both.
[[nodiscard]] inline Box operator|(const Box& first, const Box& second) {
    return {glm::min(first.low, second.low), glm::max(first.high, second.high)};
}

/// The origin, if `box` is empty.
[[nodiscard]] inline glm::dvec3 middle_of(const Box& box) {
    return box.empty() ? glm::dvec3{0} : (glm::dvec3{box.low} + glm::dvec3{box.high}) / 2.0;
}

}  // namespace skewfall
