#pragma once

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A card in the middle of the window, and the painter for its content.
struct Dialog {
    UiPainter ui;
    CanvasRect content;
};

/// Dims the window and draws a card with room for `content_units`. It rises and fades in while its `age` is small.
[[nodiscard]] Dialog draw_dialog(Painter& painter, const ThemeColors& colors, glm::vec2 content_units,
                                 Milliseconds age);

}  // namespace skewfall::game
