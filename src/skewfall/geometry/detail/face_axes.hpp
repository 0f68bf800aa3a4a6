#pragma once

#include <array>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <skewfall/geometry/faces.hpp>
#include <skewfall/geometry/projection.hpp>

namespace skewfall::detail {

inline constexpr std::array all_faces{Face::front, Face::right, Face::top, Face::left, Face::bottom, Face::back};

[[nodiscard]] constexpr int axis_of(Face face) {
    return face == Face::front || face == Face::back ? 2 : face == Face::top || face == Face::bottom ? 1 : 0;
}

[[nodiscard]] constexpr Face face_toward(int axis, bool positive) {
    constexpr std::array faces{Face::right, Face::top, Face::front, Face::left, Face::bottom, Face::back};
    return faces.at(positive ? axis : axis + 3);
}

[[nodiscard]] inline glm::ivec3 unit_up(UpAxis up) {
    return up == UpAxis::y ? glm::ivec3{0, 1, 0} : glm::ivec3{0, 0, 1};
}

/// How a frame lies on a face: upright and not mirrored, seen from outside. projection.glsl has the same rule.
struct FaceAxes {
    glm::ivec3 normal;
    glm::ivec3 right;
    glm::ivec3 down;
    glm::ivec3 from_top_left;  ///< 1 on each axis along which the frame's top-left corner is the greater.
};

[[nodiscard]] inline const FaceAxes& face_axes(Face face, UpAxis up) {
    static const std::array<FaceAxes, 12> table = [] {
        std::array<FaceAxes, 12> all{};
        for (std::size_t index = 0; index < all.size(); ++index) {
            const glm::vec3 normal = normal_of(all_faces[index % 6]);
            const glm::vec3 upward = unit_up(index < 6 ? UpAxis::y : UpAxis::z);
            const glm::vec3 right = glm::abs(normal) == upward ? glm::vec3{1, 0, 0} : glm::cross(upward, normal);
            const glm::vec3 down = glm::cross(right, normal);
            all[index] = {normal, right, down, glm::max(-right - down, 0.0f)};
        }
        return all;
    }();
    return table[static_cast<std::size_t>(face) + (up == UpAxis::y ? 0 : 6)];
}

}  // namespace skewfall::detail
