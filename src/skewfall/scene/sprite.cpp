#include <skewfall/core/detail/expect.hpp>
#include <skewfall/scene/sprite.hpp>

namespace skewfall {

Image turned_frame(const Image& image, TexelRect rect, FrameTurn turn) {
    detail::expect(image.contains(rect), "turned_frame: expected a rectangle inside the image");
    Image turned{turn.quarters % 2 == 0 ? PixelSize{rect.width, rect.height} : PixelSize{rect.height, rect.width}};
    for (int y = 0; y < turned.height(); ++y) {
        for (int x = 0; x < turned.width(); ++x) {
            const glm::ivec2 from{turn.source_of({(x + 0.5) / turned.width(), (y + 0.5) / turned.height()}) *
                                  glm::dvec2{rect.width, rect.height}};
            turned.at(x, y) = image.at(rect.x + from.x, rect.y + from.y);
        }
    }
    return turned;
}

}  // namespace skewfall
