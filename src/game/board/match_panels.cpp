#include <algorithm>
#include <array>
#include <cmath>

#include <skewfall/scene/easing.hpp>

#include <game/board/match_panels.hpp>
#include <game/board/panels.hpp>
#include <game/ui/easing.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

/// More wins than this are written as a number.
constexpr int most_win_marks = 5;

/// Draws leftwards from `right`, and returns the width.
float draw_wins(const UiPainter& ui, glm::vec2 right, int wins, int needed, Color color) {
    if (needed > most_win_marks) {
        LabelStyle style = bold(20, color);
        style.align = TextAlign::right;
        return ui.text(right + glm::vec2{0, ui.px(7)}, count_text(wins) << " / " << needed, style);
    }
    const float side = ui.px(16);
    const float pitch = side + ui.px(5);
    for (int mark = 0; mark < needed; ++mark) {
        const CanvasRect rect{right.x - side - pitch * static_cast<float>(needed - 1 - mark),
                              std::round(right.y - side / 2), side, side};
        const bool won = mark < wins;
        ui.canvas.rect(rect,
                       {.color = faded(color, won ? 1 : 0.4f), .radius = 4 * ui.unit, .outline = won ? 0 : ui.px(2)});
    }
    return pitch * static_cast<float>(needed);
}

void draw_plate(const UiPainter& ui, const SeatLayout& seat, const rules::Game& game, const SeatFacts& facts) {
    const CanvasRect& plate = seat.plate;
    ui.card(plate);
    if (facts.won_round || game.ending())
        ui.canvas.rect(plate, {.color = facts.won_round ? ui.colors.accent : faded(ui.colors.danger, 0.7f),
                               .radius = 12 * ui.unit,
                               .outline = ui.px(2)});

    const float middle = plate.y + ui.px(22);
    const int needed = game.mode().match.value_or(rules::MatchRules{}).rounds_to_win;
    float right = plate.right() - ui.px(14);
    right -= draw_wins(ui, {right, middle}, facts.wins, needed, ui.colors.accent) + ui.px(10);

    LabelStyle note{.size = 16, .color = ui.colors.accent, .align = TextAlign::right};
    if (game.attack_permille() != 1000)
        right -= ui.text({right, middle + ui.px(6)}, factor_text(game.attack_permille()), note) + ui.px(10);
    const float left = plate.x + ui.px(14);
    note.color = ui.colors.dim_text;
    note.room = (right - left) * 0.45f;
    if (!facts.target.empty())
        right -= ui.text({right, middle + ui.px(6)}, ShortText{"→ "} << facts.target, note) + ui.px(10);
    ui.text({left, middle + ui.px(7)}, facts.name,
            bold(20, game.ending() ? ui.colors.dim_text : ui.colors.text, right - left));
}

struct SeatReading {
    std::string_view caption;
    ShortText value;
    Color color;
};

/// One above the other on a card, or side by side on the plate of a compact seat.
void draw_reading_pair(const UiPainter& ui, const CanvasRect& rect, bool compact,
                       const std::array<SeatReading, 2>& readings) {
    if (!compact) ui.card(rect);
    const glm::vec2 step = compact ? glm::vec2{rect.width / 2, 0} : glm::vec2{0, ui.px(58)};
    const float room = compact ? step.x - ui.px(10) : rect.width - ui.px(20);
    glm::vec2 at = glm::vec2{rect.x, rect.y} + (compact ? glm::vec2{0, ui.px(12)} : glm::vec2{ui.px(13), ui.px(25)});
    for (const SeatReading& reading : readings) {
        LabelStyle caption = bold(compact ? 13 : 11.5f, ui.colors.dim_text, room);
        caption.spacing = 0.06f;
        ui.text(at, reading.caption, caption);
        LabelStyle value = bold(compact ? 25 : 28, reading.color, room);
        value.tabular = true;
        ui.text(at + glm::vec2{0, ui.px(compact ? 28 : 31)}, reading.value, value);
        at += step;
    }
}

SeatReading standing_count(const UiPainter& ui, std::string_view caption, int count) {
    if (count <= 0) return {caption, ShortText{"–"}, faded(ui.colors.dim_text, 0.6f)};
    return {caption, ShortText{"×"} << count, ui.colors.accent};
}

}  // namespace

void draw_seat_panels(const UiPainter& ui, const SeatLayout& seat, const rules::Game& game, const SeatFacts& facts) {
    const rules::Tally& tally = game.tally();
    draw_garbage_meter(ui, seat.meter, seat.game.cell, game);
    draw_plate(ui, seat, game, facts);
    draw_reading_pair(ui, seat.rates, seat.compact,
                      {SeatReading{"ATTACK / MIN", minute_rate_text(tally.attack, game.time()), ui.colors.text},
                       SeatReading{"PIECES / S", rate_text(tally.pieces, game.time()), ui.colors.text}});
    draw_reading_pair(ui, seat.counts, seat.compact,
                      {standing_count(ui, seat.compact ? "B2B" : "BACK-TO-BACK", tally.chain),
                       standing_count(ui, "COMBO", tally.streak - 1)});
}

void draw_seat_outcome(const UiPainter& ui, const SeatLayout& seat, const rules::Game& game, bool won,
                       std::optional<Milliseconds> age) {
    const float entered = age ? share_of(*age, Milliseconds{260}) : 1;
    const CanvasRect& room = seat.game.callouts;
    const float scale = 0.5f + 0.5f * ease(Easing::overshoot, entered);
    const glm::vec2 size = glm::vec2{room.width, ui.px(64)} * scale;
    const CanvasRect badge{room.centre().x - size.x / 2, room.centre().y - size.y / 2, size.x, size.y};
    const Color color = won ? ui.colors.accent : ui.colors.danger;
    ui.canvas.rect(badge, {.color = faded(color, 0.55f * entered), .radius = 12 * ui.unit, .blur = ui.px(14)});
    ui.faded_to(entered).fill(badge, color, 12);
    const std::string_view lost = game.ending() == rules::Ending::resigned ? "LEFT" : "K.O.";
    // The text keeps one size, since each size takes room in the cache of glyphs.
    ui.faded_to(entered * entered)
        .label(badge, won ? "WIN" : lost, 36, ui.colors.background_edge, 13, room.width - ui.px(16));
}

bool in_overtime(const rules::Overtime& overtime, Milliseconds time) {
    return (overtime.attack_growth > 0 && time > overtime.attack_after) ||
           (overtime.gravity_growth > 0 && time > overtime.gravity_after);
}

}  // namespace skewfall::game
