#include <algorithm>

#include <tools/studio/navigator.hpp>

namespace skewfall::studio {

Camera Navigator::camera(const Camera& home) const {
    if (*this == Navigator{}) return home;
    const UserRect& whole = home.window;
    const double x = whole.left + (0.5 + shift_.x) * whole.width();
    const double y = whole.bottom + (0.5 + shift_.y) * whole.height();
    const double across = whole.width() / (2 * zoom_);
    const double up = whole.height() / (2 * zoom_);
    return {.window = {x - across, x + across, y + up, y - up}, .fit = home.fit, .height = home.height + rise_};
}

void Navigator::pan(const Camera& home, PixelSize target, PixelPoint pixels) {
    pin(home, target, to_user(camera(home), target, {}), pixels);
}

void Navigator::zoom_about(const Camera& home, PixelSize target, PixelPoint pixel, double factor, double most_zoom) {
    constexpr double least_zoom = 1.0 / 16;
    const UserPoint point = to_user(camera(home), target, pixel);
    zoom_ = std::clamp(zoom_ * factor, least_zoom, most_zoom);
    pin(home, target, point, pixel);
}

void Navigator::go_to(const Camera& home, PixelSize target, const Camera& wanted) {
    zoom_ = visible_rect(home, target).width() / visible_rect(wanted, target).width();
    rise_ = wanted.height - home.height;
    const PixelPoint middle{target.width / 2.0, target.height / 2.0};
    pin(home, target, to_user(wanted, target, middle), middle);
}

void Navigator::pin(const Camera& home, PixelSize target, UserPoint point, PixelPoint pixel) {
    const UserPoint there = to_user(camera(home), target, pixel);
    shift_.x += (point.x - there.x) / home.window.width();
    shift_.y += (point.y - there.y) / home.window.height();
}

}  // namespace skewfall::studio
