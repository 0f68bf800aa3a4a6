#include <game/ui/dialog.hpp>
#include <game/ui/easing.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

Dialog draw_dialog(Painter& painter, const ThemeColors& colors, glm::vec2 content_units, Milliseconds age) {
    const CanvasRect area = painter.area();
    const float entered = ease(Easing::out, share_of(age, entrance_time));
    const UiPainter ui{painter.canvas(), colors, interface_unit(area), entered};
    const glm::vec2 size{ui.px(content_units.x), ui.px(content_units.y)};
    const glm::vec2 corner = glm::round(area.centre() - size / 2.0f + glm::vec2{0, (1 - entered) * ui.px(14)});
    const CanvasRect content{corner.x, corner.y, size.x, size.y};
    ui.fill(area, faded(colors.background_edge, 0.66f));
    ui.card(content.grown(ui.px(28)));
    return {ui, content};
}

}  // namespace skewfall::game
