#pragma once

#include <glm/vec4.hpp>

#include <skewfall/core/color.hpp>

namespace skewfall::detail {

/// `color` as shaders blend it: from 0 to 1, and multiplied by its alpha.
[[nodiscard]] inline glm::vec4 premultiplied_vector(Color color) {
    return glm::vec4{color.r, color.g, color.b, 255} * (static_cast<float>(color.a) / (255 * 255));
}

}  // namespace skewfall::detail
