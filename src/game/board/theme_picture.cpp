#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include <game/board/theme_picture.hpp>

namespace skewfall::game {

glm::vec2 shown_size(const SharedSprite& sprite) {
    if (!sprite.texture) return glm::vec2{1};
    const TexelRect rect = sprite.rect.value_or(sprite.texture->image.rect());
    return sprite.turn.quarters % 2 == 0 ? glm::vec2{rect.width, rect.height} : glm::vec2{rect.height, rect.width};
}

SharedSprite cropped_to(SharedSprite sprite, const CanvasRect& area) {
    if (!sprite.texture) return sprite;
    const TexelRect rect = sprite.rect.value_or(sprite.texture->image.rect());
    const float aspect = sprite.turn.quarters % 2 == 0 ? area.width / area.height : area.height / area.width;
    const auto kept = [](float wanted, int whole) {
        return static_cast<int>(std::clamp(std::round(wanted), 1.0f, static_cast<float>(whole)));
    };
    const int width = kept(static_cast<float>(rect.height) * aspect, rect.width);
    const int height = kept(static_cast<float>(rect.width) / aspect, rect.height);
    sprite.rect = {rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height};
    return sprite;
}

void draw_fitted(Canvas& canvas, const SharedSprite& sprite, PictureFit fit, const CanvasRect& area, glm::vec2 tile) {
    const glm::vec2 room{area.width, area.height};
    if (fit == PictureFit::stretch || !sprite.texture) {
        canvas.sprite(sprite, area);
    } else if (fit == PictureFit::tile) {
        const glm::ivec2 count{glm::ceil(room / tile - 0.001f)};
        for (int y = 0; y < count.y; ++y) {
            for (int x = 0; x < count.x; ++x) {
                const glm::vec2 corner = glm::vec2{area.x, area.y} + glm::vec2{x, y} * tile;
                canvas.sprite(sprite, {corner.x, corner.y, tile.x, tile.y});
            }
        }
    } else {
        const glm::vec2 scales = room / shown_size(sprite);
        const float scale = fit == PictureFit::cover ? std::max(scales.x, scales.y) : std::min(scales.x, scales.y);
        const glm::vec2 size = glm::round(shown_size(sprite) * scale);
        const glm::vec2 corner = glm::floor(area.centre() - size / 2.0f);
        canvas.sprite(sprite, {corner.x, corner.y, size.x, size.y});
    }
}

}  // namespace skewfall::game
