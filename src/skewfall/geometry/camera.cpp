#include <algorithm>
#include <cmath>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/geometry/camera.hpp>

namespace skewfall {

UserRect visible_rect(const Camera& camera, PixelSize target) {
    const UserRect& window = camera.window;
    detail::expect(std::isnormal(window.width()) && std::isnormal(window.height()),
                   "Camera: expected a window with a finite width and height that are not zero");
    detail::expect(!target.empty(), "Camera: expected a target that is not empty");
    if (camera.fit == Fit::stretch) return window;

    const double wider = std::abs(window.height() * target.width / (window.width() * target.height));
    const double margin_x = window.width() * (std::max(wider, 1.0) - 1) / 2;
    const double margin_y = window.height() * (std::max(1 / wider, 1.0) - 1) / 2;
    return {window.left - margin_x, window.right + margin_x, window.top + margin_y, window.bottom - margin_y};
}

PixelPoint to_pixel(const Camera& camera, PixelSize target, UserPoint point) {
    const UserRect seen = visible_rect(camera, target);
    return {target.width * (point.x - seen.left) / seen.width(), target.height * (seen.top - point.y) / seen.height()};
}

UserPoint to_user(const Camera& camera, PixelSize target, PixelPoint pixel) {
    const UserRect seen = visible_rect(camera, target);
    return {seen.left + pixel.x * seen.width() / target.width, seen.top - pixel.y * seen.height() / target.height};
}

}  // namespace skewfall
