#include <algorithm>
#include <cmath>

#include <game/ui/easing.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr float line_pitch = 1.45f;

/// Takes from `words` as many as fit in one line, and at least one.
std::string_view take_line(const UiPainter& ui, std::string_view& words, LabelStyle style, bool last) {
    const float room = style.room;
    style.room = LabelStyle{}.room;
    std::size_t end = last ? words.size() : std::min(words.find(' '), words.size());
    while (end < words.size()) {
        const std::size_t next = std::min(words.find(' ', end + 1), words.size());
        if (ui.measure(words.substr(0, next), style) > room) break;
        end = next;
    }
    const std::string_view line = words.substr(0, end);
    words.remove_prefix(std::min(end + 1, words.size()));
    return line;
}

}  // namespace

Page draw_page(Painter& painter, const Theme& theme, std::string_view heading, Milliseconds age) {
    const CanvasRect area = painter.area();
    const UiPainter solid = themed_ui(painter, theme, interface_unit(area));
    const UiPainter ui = solid.faded_to(ease(Easing::out, share_of(age, entrance_time)));
    const float width = std::min(area.width - ui.px(48), ui.px(1040));
    const float height = std::min(area.height, ui.px(760));
    const float left = std::round((area.width - width) / 2);
    const float top = std::round((area.height - height) / 2);

    const CanvasRect back{left, top + ui.px(26), ui.px(40), ui.px(40)};
    draw_back_button(ui, back);
    ui.text({back.right() + ui.px(16), back.centre().y + ui.px(11)}, heading,
            bold(30, ui.colors.text, width - ui.px(56)));
    return {ui, back, {left, top + ui.px(88), width, height - ui.px(148)}, draw_hint_strip(ui, area)};
}

Dialog draw_dialog(Painter& painter, const Theme& theme, glm::vec2 content_units, Milliseconds age) {
    const CanvasRect area = painter.area();
    const float entered = ease(Easing::out, share_of(age, entrance_time));
    const UiPainter ui = themed_ui(painter, theme, interface_unit(area)).faded_to(entered);
    const glm::vec2 size{ui.px(content_units.x), ui.px(content_units.y)};
    const glm::vec2 corner = glm::round(area.centre() - size / 2.0f + glm::vec2{0, (1 - entered) * ui.px(14)});
    const CanvasRect content{corner.x, corner.y, size.x, size.y};
    ui.fill(area, faded(ui.colors.background_edge, 0.66f));
    ui.card(content.grown(ui.px(28)));
    return {ui, content};
}

void draw_back_button(const UiPainter& ui, const CanvasRect& rect) {
    ui.panel(rect);
    ui.label(rect, "←", 18, ui.colors.text, 6);
}

CanvasRect draw_hint_strip(const UiPainter& ui, const CanvasRect& area) {
    const CanvasRect strip{area.x, area.bottom() - ui.px(46), area.width, ui.px(46)};
    const Color shade = ui.colors.background_edge;
    ui.canvas.rect(strip, {.color = faded(shade, 0), .bottom_color = faded(shade, 0.9f)});
    return strip.grown(-ui.px(10));
}

void draw_selection(const UiPainter& ui, const CanvasRect& row) {
    ui.fill(row, faded(ui.colors.text, 0.1f), 8);
    ui.fill({row.x + ui.px(8), row.centre().y - ui.px(9), ui.px(3), 2 * ui.px(9)}, ui.colors.accent, 1.5f);
}

float draw_paragraph(const UiPainter& ui, std::optional<glm::vec2> anchor, std::string_view words,
                     const LabelStyle& style, int most_lines) {
    float height = 0;
    for (int count = 1; !words.empty(); ++count) {
        const std::string_view line = take_line(ui, words, style, count >= most_lines);
        if (anchor) ui.text(*anchor + glm::vec2{0, height}, line, style);
        height += ui.px(style.size * line_pitch);
    }
    return height;
}

}  // namespace skewfall::game
