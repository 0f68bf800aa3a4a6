#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include <glm/common.hpp>

#include <skewfall/geometry/view.hpp>

namespace skewfall::detail {

/// Where the line of a ray is inside a box.
struct Crossing {
    double enter = -std::numeric_limits<double>::infinity();
    double leave = std::numeric_limits<double>::infinity();
    int axis = 2;  ///< Of the face that it enters by. On an edge, z comes before x, and x before y.
};

/// Nothing if `ray` misses the box from `low` to `high`. It may start or end inside.
[[nodiscard]] inline std::optional<Crossing> cross_box(const Ray& ray, glm::dvec3 low, glm::dvec3 high) {
    Crossing crossing;
    for (const int axis : {2, 0, 1}) {
        const double step = ray.direction[axis];
        if (step == 0) {
            if (ray.origin[axis] < low[axis] || ray.origin[axis] > high[axis]) return std::nullopt;
            continue;
        }
        const double enter = ((step > 0 ? low : high)[axis] - ray.origin[axis]) / step;
        if (enter > crossing.enter) crossing = {enter, crossing.leave, axis};
        crossing.leave = std::min(crossing.leave, ((step > 0 ? high : low)[axis] - ray.origin[axis]) / step);
    }
    if (std::max(crossing.enter, ray.from) > std::min(crossing.leave, ray.to)) return std::nullopt;
    return crossing;
}

/// A box of `count` cells, each of `size`, whose least corner is `low`.
struct CellBox {
    glm::dvec3 low;
    glm::dvec3 size;
    glm::ivec3 count;
};

/// Calls `visit(cell)` for the cells that `ray` passes, in order, until it returns true. Returns whether it did.
template <class Visit> bool walk_cells(const Ray& ray, const CellBox& box, Visit visit) {
    const std::optional<Crossing> crossing = cross_box(ray, box.low, box.low + box.size * glm::dvec3{box.count});
    if (!crossing) return false;
    const glm::dvec3 start = ray.origin + std::max(crossing->enter, ray.from) * ray.direction;
    glm::ivec3 cell{glm::clamp(glm::floor((start - box.low) / box.size), glm::dvec3{0}, glm::dvec3{box.count - 1})};
    const auto leave_along = [&](int axis) {
        if (ray.direction[axis] == 0) return std::numeric_limits<double>::infinity();
        const double wall = box.low[axis] + box.size[axis] * (cell[axis] + (ray.direction[axis] > 0 ? 1 : 0));
        return (wall - ray.origin[axis]) / ray.direction[axis];
    };
    glm::dvec3 leave{leave_along(0), leave_along(1), leave_along(2)};
    while (!visit(cell)) {
        const int axis = leave.x <= std::min(leave.y, leave.z) ? 0 : leave.y <= leave.z ? 1 : 2;
        cell[axis] += ray.direction[axis] > 0 ? 1 : -1;
        if (leave[axis] > ray.to || cell[axis] < 0 || cell[axis] >= box.count[axis]) return false;
        leave[axis] = leave_along(axis);
    }
    return true;
}

}  // namespace skewfall::detail
