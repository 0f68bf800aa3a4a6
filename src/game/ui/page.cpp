#include <algorithm>
#include <cmath>

#include <game/ui/easing.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr float line_pitch = 1.45f;

/// Takes from `words` as many as fit in one line, and at least one.
std::string_view take_line(const Pen& pen, std::string_view& words, Lettering lettering, bool last) {
    const float room = lettering.room;
    lettering.room = Lettering{}.room;
    std::size_t end = last ? words.size() : std::min(words.find(' '), words.size());
    while (end < words.size()) {
        const std::size_t next = std::min(words.find(' ', end + 1), words.size());
        if (pen.measure(words.substr(0, next), lettering) > room) break;
        end = next;
    }
    const std::string_view line = words.substr(0, end);
    words.remove_prefix(std::min(end + 1, words.size()));
    return line;
}

}  // namespace

Page draw_page(Painter& painter, const ThemeColors& colors, std::string_view heading, Milliseconds age) {
    const CanvasRect area = painter.area();
    const Pen solid{painter.canvas(), colors, interface_unit(area)};
    const Pen pen = solid.faded_to(ease_out(share_of(age, entrance_time)));
    const float width = std::min(area.width - pen.px(48), pen.px(1040));
    const float height = std::min(area.height, pen.px(760));
    const float left = std::round((area.width - width) / 2);
    const float top = std::round((area.height - height) / 2);

    const CanvasRect back{left, top + pen.px(26), pen.px(40), pen.px(40)};
    draw_back_button(pen, back);
    pen.text({back.right() + pen.px(16), back.centre().y + pen.px(11)}, heading,
             {.size = 30, .weight = FontWeight::extrabold, .color = colors.text, .room = width - pen.px(56)});
    return {pen, back, {left, top + pen.px(88), width, height - pen.px(148)}, draw_hint_strip(pen, area)};
}

void draw_back_button(const Pen& pen, const CanvasRect& rect) {
    pen.panel(rect);
    pen.text(rect.centre() + glm::vec2{0, pen.px(6)}, "←",
             {.size = 18, .weight = FontWeight::extrabold, .color = pen.colors.text, .align = TextAlign::centre});
}

CanvasRect draw_hint_strip(const Pen& pen, const CanvasRect& area) {
    const CanvasRect strip{area.x, area.bottom() - pen.px(46), area.width, pen.px(46)};
    const Color shade = pen.colors.background_edge;
    pen.canvas.rect(strip, {.color = faded(shade, 0), .bottom_color = faded(shade, 0.9f)});
    return strip.grown(-pen.px(10));
}

void draw_selection(const Pen& pen, const CanvasRect& row) {
    pen.fill(row, faded(pen.colors.text, 0.1f), 8);
    pen.fill({row.x + pen.px(8), row.centre().y - pen.px(9), pen.px(3), 2 * pen.px(9)}, pen.colors.accent, 1.5f);
}

float draw_paragraph(const Pen& pen, glm::vec2 anchor, std::string_view words, const Lettering& lettering,
                     int most_lines) {
    float height = 0;
    for (int line = 1; !words.empty(); ++line) {
        pen.text(anchor + glm::vec2{0, height}, take_line(pen, words, lettering, line >= most_lines), lettering);
        height += pen.px(lettering.size * line_pitch);
    }
    return height;
}

float paragraph_height(const Pen& pen, std::string_view words, const Lettering& lettering, int most_lines) {
    float height = 0;
    for (int line = 1; !words.empty(); ++line) {
        take_line(pen, words, lettering, line >= most_lines);
        height += pen.px(lettering.size * line_pitch);
    }
    return height;
}

}  // namespace skewfall::game
