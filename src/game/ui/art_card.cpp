#include <algorithm>

#include <game/ui/art_card.hpp>
#include <game/ui/easing.hpp>
#include <game/ui/notice.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds notes_life{10'000};
constexpr std::size_t most_card_errors = 3;
constexpr std::size_t most_card_notes = 7;
constexpr int most_lines_in_a_point = 9;

/// Truncates `lines` to `most`, and adds a line that counts the rest.
void abridge(std::vector<std::string>& lines, std::size_t most) {
    if (lines.size() <= most) return;
    const std::size_t rest = lines.size() - most;
    lines.resize(most);
    lines.push_back("And " + std::to_string(rest) + " more in the terminal");
}

}  // namespace

void ArtCard::set_errors(std::span<const Diagnostic> errors) {
    errors_ = {.heading = "Showing the last good save"};
    for (const Diagnostic& error : errors) errors_.lines.push_back(brief_text(error));
    abridge(errors_.lines, most_card_errors);
}

void ArtCard::show_notes(const std::string& theme_name, std::span<const std::string> notes, Milliseconds now) {
    notes_ = {theme_name, {notes.begin(), notes.end()}};
    abridge(notes_.lines, most_card_notes);
    noted_at_ = now;
}

void ArtCard::update(Milliseconds now) {
    if (animating() && now >= noted_at_ + notes_life) notes_ = {};
}

void ArtCard::draw(Painter& painter, const ThemeColors& colors, Milliseconds now) const {
    const CanvasRect area = painter.area();
    // In the usual colours, as the theme's own may be what is wrong.
    static constexpr ThemeColors usual;
    if (!errors_.lines.empty()) {
        draw_words({painter.canvas(), usual, interface_unit(area)}, area, errors_, usual.danger);
    } else if (animating()) {
        const float opacity = fade_out(now - noted_at_, notes_life, Milliseconds{300});
        draw_words({painter.canvas(), colors, interface_unit(area), opacity}, area, notes_, colors.accent);
    }
}

void ArtCard::draw_words(const UiPainter& ui, const CanvasRect& area, const Words& words, Color accent) {
    // Clear of the previews, where the window is wide enough.
    const float width = std::clamp(area.width / 2 - ui.px(340), ui.px(220), ui.px(300));
    const float margin = ui.px(16);
    const float gap = ui.px(6);
    const LabelStyle body{.size = 13, .color = ui.colors.text, .room = width - 2 * margin - ui.px(4)};
    float height = ui.px(46);
    for (const std::string& line : words.lines)
        height += draw_paragraph(ui, std::nullopt, line, body, most_lines_in_a_point) + gap;

    const CanvasRect card{area.right() - margin - width, std::max(area.bottom() - ui.px(52) - height, area.y), width,
                          height};
    ui.card(card);
    ui.fill({card.x + ui.px(7), card.y + ui.px(14), ui.px(3), height - ui.px(28)}, accent, 1.5f);
    glm::vec2 at{card.x + margin + ui.px(4), card.y + ui.px(28)};
    ui.text(at, words.heading, bold(15, accent, body.room));
    at.y += ui.px(24);
    for (const std::string& line : words.lines) at.y += draw_paragraph(ui, at, line, body, most_lines_in_a_point) + gap;
}

}  // namespace skewfall::game
