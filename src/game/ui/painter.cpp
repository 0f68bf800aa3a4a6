
#include <algorithm>

#include <game/ui/painter.hpp>

namespace skewfall::game {

void Painter::draw(const Scene& scene, const Camera& camera, const Cabinet& projection) {
    draw(scene, {.camera = camera, .projection = projection, .background = std::nullopt});
}

void Painter::draw(const Scene& scene, View view) {
    if (smooth_) view.samples = std::max(view.samples, smooth_samples);
    flush();
    try {
        stats_ += renderer_.draw(scene, view, size_);
    } catch (const Error& error) {
        if (!carries_on_) throw;
        error_ = error.diagnostic();
    }
}

void Painter::flush() {
    try {
        stats_ += canvas_.flush(size_);
    } catch (const Error& error) {
        if (!carries_on_) throw;
        error_ = error.diagnostic();
    }
}

DrawStats Painter::finish() {
    flush();
    return std::exchange(stats_, {});
}

Camera pixel_camera(PixelSize target, glm::vec2 origin, float scale) {
    const double x = origin.x;
    const double y = origin.y;
    return {.window = {-x / scale, (target.width - x) / scale, y / scale, (y - target.height) / scale},
            .fit = Fit::stretch};
}

}  // namespace skewfall::game
