#include <game/ui/dialog.hpp>
#include <game/ui/easing.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

Dialog draw_dialog(Painter& painter, const ThemeColors& colors, glm::vec2 content_units, Milliseconds age) {
    const CanvasRect area = painter.area();
    const float entered = ease_out(share_of(age, entrance_time));
    const Pen pen{painter.canvas(), colors, interface_unit(area), entered};
    const glm::vec2 size{pen.px(content_units.x), pen.px(content_units.y)};
    const glm::vec2 corner = glm::round(area.centre() - size / 2.0f + glm::vec2{0, (1 - entered) * pen.px(14)});
    const CanvasRect content{corner.x, corner.y, size.x, size.y};
    pen.fill(area, faded(colors.background_edge, 0.66f));
    pen.card(content.grown(pen.px(28)));
    return {pen, content};
}

}  // namespace skewfall::game
