#include <algorithm>

#include <game/ui/easing.hpp>
#include <game/ui/notice.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_notices = 3;
constexpr int most_notice_lines = 3;

Milliseconds life_of(const Notice& notice) { return Milliseconds{notice.problem ? 8000 : 3500}; }

}  // namespace

std::string brief_text(Diagnostic problem) {
    problem.file = problem.file.filename();
    return to_string(problem);
}

void Notices::post(Notice notice, Milliseconds now) {
    notice.time = now;
    std::erase_if(showing_, [&](const Notice& other) { return other.text == notice.text; });
    if (showing_.size() == most_notices) {
        // The oldest goes, but an error stays while there is a lesser notice to drop.
        const auto is_error = [](const Notice& other) { return other.problem == Severity::error; };
        showing_.erase(std::ranges::min_element(showing_, {}, is_error));
    }
    showing_.push_back(std::move(notice));
}

void Notices::update(Milliseconds now) {
    std::erase_if(showing_, [now](const Notice& notice) { return now >= notice.time + life_of(notice); });
}

void Notices::draw(Painter& painter, const ThemeColors& colors, Milliseconds now) const {
    const CanvasRect area = painter.area();
    float bottom = area.bottom();
    for (const Notice& notice : showing_) {
        const UiPainter ui{painter.canvas(), colors, interface_unit(area),
                           fade_out(now - notice.time, life_of(notice), Milliseconds{300})};
        const Color problem_color = notice.problem == Severity::error ? colors.danger : colors.accent;
        const LabelStyle style{.size = 14,
                               .color = notice.problem ? problem_color : colors.text,
                               .align = TextAlign::centre,
                               .room = std::min(area.width - ui.px(56), ui.px(960))};
        const float width = ui.measure(notice.text, {.size = style.size}) + ui.px(4);
        const glm::vec2 size{std::min(width, style.room) + ui.px(36),
                             draw_paragraph(ui, std::nullopt, notice.text, style, most_notice_lines) + ui.px(16)};
        // The lowest notice overlaps the hints, so the whole line is covered, and no word is cut in half.
        if (bottom == area.bottom())
            ui.fill({area.x, bottom - ui.px(42), area.width, ui.px(42)}, colors.background_edge);
        bottom -= size.y + ui.px(6);
        ui.card({area.centre().x - size.x / 2, bottom, size.x, size.y});
        draw_paragraph(ui, glm::vec2{area.centre().x, bottom + ui.px(23)}, notice.text, style, most_notice_lines);
    }
}

}  // namespace skewfall::game
