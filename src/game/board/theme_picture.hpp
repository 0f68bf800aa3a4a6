#pragma once

#include <skewfall/canvas/canvas.hpp>

#include <game/theme/screen_art.hpp>

namespace skewfall::game {

/// The width and height of `sprite` as it is shown, in texels.
[[nodiscard]] glm::vec2 shown_size(const SharedSprite& sprite);

/// The middle of `sprite`, cut to about the shape of `area`.
[[nodiscard]] SharedSprite cropped_to(SharedSprite sprite, const CanvasRect& area);

/// Fills `area` with `sprite`. A picture that covers the area, and the last tiles, may reach beyond it. Tiles are
/// `tile` pixels in size.
void draw_fitted(Canvas& canvas, const SharedSprite& sprite, PictureFit fit, const CanvasRect& area, glm::vec2 tile);

}  // namespace skewfall::game
