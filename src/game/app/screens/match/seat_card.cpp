#include <cmath>

#include <fmt/core.h>

#include <game/app/screens/match/seat_card.hpp>
#include <game/bot/level.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

std::string_view technique_text(rules::Technique technique) {
    if (technique == rules::Technique::flat) return "It keeps its stack flat, and takes any clear.";
    if (technique == rules::Technique::quads) return "It builds for quads and combos.";
    return "It builds spins, and keeps back-to-back.";
}

/// A rising bar for each level, lit up to the bot's.
void draw_level_bars(const UiPainter& ui, const CanvasRect& rect, int level) {
    const float pitch = std::floor((rect.width + ui.px(4)) / rules::best_level);
    for (int bar = 1; bar <= rules::best_level; ++bar) {
        const float height = std::round(rect.height * static_cast<float>(bar + 1) / (rules::best_level + 1));
        ui.fill({rect.x + pitch * static_cast<float>(bar - 1), rect.bottom() - height, pitch - ui.px(4), height},
                bar <= level ? ui.colors.accent : faded(ui.colors.text, 0.1f), 3);
    }
}

}  // namespace

std::string handicap_text(const rules::Handicap& handicap) {
    std::string text;
    if (handicap.attack_percent != rules::Handicap{}.attack_percent)
        text = fmt::format("Attack {}%", handicap.attack_percent);
    if (handicap.garbage_rows > 0)
        text += fmt::format("{}Garbage {}", text.empty() ? "" : "  ·  ", handicap.garbage_rows);
    return text;
}

SeatCard card_for(const Context& context, const SeatedPlayer& seated, const rules::Mode& mode) {
    SeatCard card{.name = seated.player.name,
                  .detail = seated.device.empty() ? "Your usual controls" : seated.device,
                  .problem = seated.problem,
                  .handicap = handicap_text(seated.player.entrant.handicap),
                  .taken = true};
    if (!seated.player.bot) {
        card.keys = keys_of(context, seated.controls, rules::with_rotation(mode, seated.player.entrant.rotation));
        return card;
    }
    card.level = seated.player.bot->level;
    card.detail =
        fmt::format("About {:.1f} pieces a second", 1 / Seconds{rules::level_at(card.level).piece_time}.count());
    return card;
}

void draw_seat_card(const UiPainter& ui, const CanvasRect& rect, const SeatCard& card, bool lit) {
    if (card.taken) ui.card(rect);
    else ui.panel(rect);
    if (lit)
        ui.canvas.rect(rect,
                       {.color = faded(ui.colors.accent, ui.opacity), .radius = 12 * ui.unit, .outline = ui.px(2)});
    if (!card.taken) {
        ui.label(rect, card.name, 16, faded(ui.colors.dim_text, 0.6f));
        return;
    }

    const CanvasRect inside = rect.grown(-ui.px(18));
    LabelStyle small{.size = 13.5f, .color = ui.colors.dim_text, .room = inside.width};
    ui.text({inside.x, inside.y + ui.px(18)}, card.name, bold(24, ui.colors.text, inside.width));
    const CanvasRect body{inside.x, inside.y + ui.px(52), inside.width, inside.height - ui.px(70)};
    if (!card.keys.empty()) draw_hint_table(ui, body, card.keys);
    if (card.level > 0) {
        draw_level_bars(ui, {body.x, body.y + ui.px(14), body.width, ui.px(84)}, card.level);
        draw_paragraph(ui, glm::vec2{body.x, body.y + ui.px(128)},
                       technique_text(rules::level_at(card.level).technique), small, 3);
    }
    if (!card.problem.empty()) small.color = ui.colors.danger;
    ui.text({inside.x, inside.y + ui.px(40)}, card.problem.empty() ? card.detail : card.problem, small);
    small.color = ui.colors.accent;
    ui.text({inside.x, inside.bottom() + ui.px(2)}, card.handicap, small);
}

}  // namespace skewfall::game
