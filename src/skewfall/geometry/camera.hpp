#pragma once

#include <cstdint>

#include <skewfall/core/pixels.hpp>

namespace skewfall {

/// A point of the picture plane, in the user's own coordinates.
struct UserPoint {
    double x = 0;
    double y = 0;

    bool operator==(const UserPoint&) const = default;
};

/// The coordinates at the four edges of a picture. Either range may run backwards, which mirrors the picture.
struct UserRect {
    double left = -1;
    double right = 1;
    double top = 1;
    double bottom = -1;

    [[nodiscard]] constexpr double width() const { return right - left; }
    [[nodiscard]] constexpr double height() const { return top - bottom; }
    bool operator==(const UserRect&) const = default;
};

/// What to do when a camera's window and the target differ in shape.
enum class Fit : std::uint8_t {
    contain,  ///< Centre the window and keep its aspect; more of the scene shows beside it.
    stretch,
};

/// What part of a scene is drawn. It holds no pixel size, so it fits whatever target it is drawn to.
struct Camera {
    UserRect window{};  ///< Neither range may be empty.
    Fit fit = Fit::contain;
    double height = 0;  ///< The z that the window lies at. A projection shifts or scales what is above and below it.

    bool operator==(const Camera&) const = default;
};

/// The coordinates at the edges of a target of the given size, which must not be empty.
[[nodiscard]] UserRect visible_rect(const Camera& camera, PixelSize target);

/// Where `point` lies on a target of the given size.
[[nodiscard]] PixelPoint to_pixel(const Camera& camera, PixelSize target, UserPoint point);
/// The reverse: the point of the picture plane that is at `pixel`.
[[nodiscard]] UserPoint to_user(const Camera& camera, PixelSize target, PixelPoint pixel);

}  // namespace skewfall
