#include <game/ui/painter.hpp>

namespace skewfall::game {

void Painter::begin(PixelSize size) {
    size_ = size;
    stats_ = {};
}

void Painter::draw(const Scene& scene, const Camera& camera, const Cabinet& projection) {
    stats_ += canvas_.flush(size_);
    stats_ += renderer_.draw(scene, {.camera = camera, .projection = projection, .background = std::nullopt}, size_);
}

DrawStats Painter::finish() { return stats_ += canvas_.flush(size_); }

Camera pixel_camera(PixelSize target, glm::vec2 origin, float scale) {
    // At 45 degrees, edges from whole pixels run through pixel centres, where rounding could open a seam.
    constexpr double off_the_diagonals = 1.0 / 64;
    const double x = origin.x + off_the_diagonals;
    const double y = origin.y;
    return {.window = {-x / scale, (target.width - x) / scale, y / scale, (y - target.height) / scale},
            .fit = Fit::stretch};
}

}  // namespace skewfall::game
