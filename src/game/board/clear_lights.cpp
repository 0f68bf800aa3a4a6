#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>

#include <skewfall/scene/easing.hpp>

#include <game/board/clear_lights.hpp>
#include <game/rules/random.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr int longest_shown_chain = 6;

glm::vec2 toward(float radians) { return {std::cos(radians), std::sin(radians)}; }

glm::vec2 pixel_of_cell(const Layout& layout, glm::vec2 cell) {
    return layout.origin() + cell * glm::vec2{layout.cell, -layout.cell};
}

glm::vec2 middle_of(const rules::Figure& figure, const rules::Piece& piece) {
    glm::vec2 sum{0};
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const rules::Point cell = rules::cell_of(figure, piece, block);
        sum += glm::vec2{cell.x, cell.y};
    }
    return sum / static_cast<float>(figure.blocks.size());
}

/// How much of the walls' height a chain has charged.
float charged_share(int chain) {
    return static_cast<float>(std::min(chain, longest_shown_chain) + 2) / (longest_shown_chain + 2);
}

/// The x of the outer edge of the left wall, for a `side` of -1, or of the right wall.
float wall_edge(const Layout& layout, float side) { return layout.well.centre().x + side * layout.well.width / 2; }

/// A glow that stands beside the walls for as long as the chain lasts.
void draw_charge(const UiPainter& ui, const Layout& layout, int chain, Milliseconds time) {
    const float height = layout.board.height * charged_share(chain);
    const float pulse = 0.85f + 0.15f * std::sin(full_turn * Seconds{time % Milliseconds{2000}}.count() / 2);
    const Color color = mix(ui.colors.accent, ui.colors.danger, std::min(0.07f * static_cast<float>(chain - 1), 0.6f));
    for (const float side : {-1.0f, 1.0f})
        ui.canvas.rect({wall_edge(layout, side) - 0.22f * layout.cell, layout.board.bottom() - height,
                        0.44f * layout.cell, height},
                       {.color = faded(color, 0.1f * ui.opacity),
                        .bottom_color = faded(color, pulse * ui.opacity),
                        .blur = 0.3f * layout.cell});
}

}  // namespace

Color combo_color(int combo, const ThemeColors& colors) {
    const Color cool = mix(Color{70, 230, 210}, colors.text, 0.15f);
    const float heat = std::clamp(static_cast<float>(combo - 1) / 4, 0.0f, 2.0f);
    return heat < 1 ? mix(cool, colors.accent, heat) : mix(colors.accent, colors.danger, heat - 1);
}

std::optional<float> ClearLights::Flare::share(Milliseconds time, Milliseconds life) const {
    return size > 0 && time - start < life ? std::optional{share_of(time - start, life)} : std::nullopt;
}

void ClearLights::apply(const rules::Event& event, const rules::Game& game, const BlockClipTable& clip_table) {
    const auto* locked = event.as<rules::Locked>();
    if (locked == nullptr) return;
    const rules::Clear& clear = locked->clear;
    const glm::vec2 cell = middle_of(game.mode().figures[locked->piece.figure], locked->piece);
    const Color color = clip_table.of({locked->piece.figure}).accent;
    if (clear.spin != rules::Spin::none)
        spin_ = {event.time, clear.spin == rules::Spin::mini ? 1 : 1 + std::min(clear.lines, 3), cell, color};
    if (clear.combo > 0) combo_ = {event.time, clear.combo, cell, color};
    if (clear.back_to_back) chain_ = {event.time, std::max(game.tally().chain, 1), cell, color};
    if (clear.perfect) perfect_ = {event.time, perfect_.size + 1, cell, color};
}

void ClearLights::draw(const UiPainter& ui, const Layout& layout, const rules::Game& game, Milliseconds time) const {
    if (ui.opacity == 0) return;
    if (game.tally().chain > 0 && !game.ending()) draw_charge(ui, layout, game.tally().chain, time);
    if (const auto share = perfect_.share(time, Milliseconds{1700})) draw_perfect(ui, layout, *share);
    if (const auto share = combo_.share(time, Milliseconds{750})) draw_combo(ui, layout, *share);
    if (const auto share = chain_.share(time, Milliseconds{650})) draw_bolts(ui, layout, *share);
    if (const auto share = spin_.share(time, Milliseconds{750})) draw_spin(ui, layout, *share);
}

/// Broken rings that turn, each against the last, as they widen.
void ClearLights::draw_spin(const UiPainter& ui, const Layout& layout, float share) const {
    constexpr int arcs = 3;
    constexpr int steps = 12;
    const glm::vec2 centre = pixel_of_cell(layout, spin_.cell);
    const float grown = ease(Easing::out, share);
    for (int ring = 0; ring < spin_.size; ++ring) {
        const float radius = layout.cell * (1 + grown * (3 + 1.3f * static_cast<float>(ring)));
        const float way = ring % 2 == 0 ? 1.0f : -1.0f;
        const auto point = [&](int step) {
            return centre + radius * toward(way * (4 * grown + full_turn * static_cast<float>(step) / (arcs * steps)));
        };
        for (int step = 0; step < arcs * steps; ++step) {
            const float along = static_cast<float>(step % steps) / (steps - 1);
            const Color color = mix(spin_.color, ui.colors.text, 0.6f * along * along);
            ui.canvas.line(point(step), point(step + 1), layout.cell * (0.05f + 0.3f * along) * (1 - 0.6f * share),
                           faded(color, along * (1 - share * share) * ui.opacity));
        }
    }
}

/// One chevron for each clear of the combo rises up the well.
void ClearLights::draw_combo(const UiPainter& ui, const Layout& layout, float share) const {
    const CanvasRect& board = layout.board;
    const int chevrons = std::min(combo_.size, 10);
    const float start = pixel_of_cell(layout, combo_.cell).y;
    const float lead = start - layout.cell * (7 + static_cast<float>(chevrons)) * ease(Easing::out, share);
    const float drop = board.width * 0.16f;
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        const float y = lead + 0.85f * layout.cell * static_cast<float>(chevron);
        if (y < board.y + layout.cell / 4 || y > start || y + drop > board.bottom()) continue;
        const Color color = faded(combo_color(combo_.size - chevron, ui.colors), 0.6f * (1 - share) * ui.opacity);
        for (const float x : {board.x, board.right()})
            ui.canvas.line({board.centre().x, y}, {x, y + drop}, 0.22f * layout.cell, color);
    }
}

/// Lightning climbs the outside of each wall, as high as the chain has charged it.
void ClearLights::draw_bolts(const UiPainter& ui, const Layout& layout, float share) const {
    constexpr int steps = 18;
    const float height =
        layout.board.height * charged_share(chain_.size) * ease(Easing::out, std::min(3 * share, 1.0f));
    const float opacity = (1 - share * share) * ui.opacity;
    rules::Random random{static_cast<std::uint64_t>(chain_.start.count())};
    for (int bolt = 0; bolt < 2 * std::min(chain_.size, 3); ++bolt) {
        const float side = bolt % 2 == 0 ? -1.0f : 1.0f;
        glm::vec2 from{wall_edge(layout, side), layout.board.bottom()};
        for (int step = 1; step <= steps; ++step) {
            const float out = layout.cell * static_cast<float>(random.below(25) + (step % 2 == 0 ? 0U : 30U)) / 100;
            const glm::vec2 to{wall_edge(layout, side) + side * out,
                               layout.board.bottom() - height * static_cast<float>(step) / steps};
            ui.canvas.line(from, to, 0.24f * layout.cell, faded(ui.colors.accent, 0.4f * opacity));
            ui.canvas.line(from, to, 0.07f * layout.cell, faded(ui.colors.text, opacity));
            from = to;
        }
    }
}

/// Rays turn in the empty well, round the words. Each perfect clear of a game has more of them.
void ClearLights::draw_perfect(const UiPainter& ui, const Layout& layout, float share) const {
    const CanvasRect& board = layout.board;
    const glm::vec2 centre = board.centre();
    const float grown = ease(Easing::out, std::min(4 * share, 1.0f));
    const UiPainter shown = ui.faded_to(grown * std::min(3 * (1 - share), 1.0f));
    const int rays = 12 + 4 * std::min(perfect_.size, 5);
    for (int ray = 0; ray < rays; ++ray) {
        const glm::vec2 way = toward(share + full_turn * static_cast<float>(ray) / static_cast<float>(rays));
        const glm::vec2 room = glm::vec2{board.width, board.height} / 2.0f / glm::max(glm::abs(way), 0.01f);
        const float reach = std::min(room.x, room.y) * grown;
        const Color color = ray % 2 == 0 ? ui.colors.accent : perfect_.color;
        ui.canvas.line(centre + way * std::min(reach, 0.36f * board.width), centre + way * reach, 0.25f * layout.cell,
                       faded(color, 0.5f * shown.opacity));
    }
    const CanvasRect words{board.x, centre.y, board.width, 0};
    shown.label(words, "PERFECT", 44, ui.colors.accent, -5, 0.68f * board.width);
    shown.label(words, "CLEAR", 44, ui.colors.text, 37, 0.68f * board.width);
}

}  // namespace skewfall::game
