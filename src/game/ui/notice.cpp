#include <game/ui/easing.hpp>
#include <game/ui/notice.hpp>

namespace skewfall::game {

void draw_notice(Painter& painter, const ThemeColors& colors, const Notice& notice, Milliseconds now) {
    const float opacity = fade_out(now - notice.time, Milliseconds{3500}, Milliseconds{300});
    if (notice.text.empty() || opacity == 0) return;
    const CanvasRect area = painter.area();
    const Pen pen{painter.canvas(), colors, interface_unit(area), opacity};
    const Lettering lettering{.size = 14,
                              .color = notice.is_error ? colors.danger : colors.text,
                              .align = TextAlign::centre,
                              .room = area.width - pen.px(56)};
    const float width = pen.measure(notice.text, lettering) + pen.px(36);
    const CanvasRect rect{area.centre().x - width / 2, area.bottom() - pen.px(42), width, pen.px(36)};
    pen.card(rect);
    pen.text(rect.centre() + glm::vec2{0, pen.px(5)}, notice.text, lettering);
}

}  // namespace skewfall::game
