#pragma once

#include <optional>

#include <skewfall/core/color.hpp>
#include <skewfall/geometry/cabinet.hpp>
#include <skewfall/geometry/camera.hpp>

namespace skewfall {

/// How a scene is looked at.
struct View {
    Camera camera;
    Cabinet projection;
    std::optional<Color> background = Color{16, 16, 24};  ///< With none, the scene is drawn over what is there.

    bool operator==(const View&) const = default;
};

/// A camera that shows all of `box` with a little room round it, or the origin if `box` is empty.
[[nodiscard]] Camera camera_framing(const Box& box, const Cabinet& projection);

}  // namespace skewfall
