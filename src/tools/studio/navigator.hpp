#pragma once

#include <skewfall/geometry/camera.hpp>

namespace skewfall::studio {

/// How far the user has panned, zoomed and risen from a `home` camera. The offsets are kept when `home` changes, as it
/// does when a save changes the picture's bounds.
class Navigator {
public:
    static constexpr double usual_most_zoom = 2048;

    [[nodiscard]] Camera camera(const Camera& home) const;
    /// 1 at home.
    [[nodiscard]] double zoom() const { return zoom_; }

    /// Drags the picture by `pixels`.
    void pan(const Camera& home, PixelSize target, PixelPoint pixels);
    /// Enlarges the picture, within limits, and keeps what is at `pixel` there.
    void zoom_about(const Camera& home, PixelSize target, PixelPoint pixel, double factor,
                    double most_zoom = usual_most_zoom);
    /// Moves the camera toward the viewer.
    void rise(double distance) { rise_ += distance; }
    /// Sets the offsets from `home` so as to show what `wanted` shows.
    void go_to(const Camera& home, PixelSize target, const Camera& wanted);

    bool operator==(const Navigator&) const = default;

private:
    /// Moves the picture so that `point` is at `pixel`.
    void pin(const Camera& home, PixelSize target, UserPoint point, PixelPoint pixel);

    UserPoint shift_;  ///< The centre's offset, in widths and heights of the home window.
    double zoom_ = 1;
    double rise_ = 0;
};

}  // namespace skewfall::studio
