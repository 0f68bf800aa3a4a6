#include <algorithm>
#include <cmath>

#include <game/app/screens/replay_bar.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

// In units.
constexpr float bar_clock_width = 88;
constexpr float bar_speed_width = 52;

void draw_play_sign(const UiPainter& ui, glm::vec2 centre, bool playing) {
    const float half = ui.px(8);
    if (playing) {
        for (const float left : {-ui.px(6), ui.px(6) - ui.px(4)})
            ui.fill({centre.x + left, centre.y - half, ui.px(4), 2 * half}, ui.colors.text, 1);
        return;
    }
    const auto columns = static_cast<int>(ui.px(14));  // A triangle, as the canvas has only rectangles.
    for (int column = 0; column < columns; ++column) {
        const float reach = half * (1 - (static_cast<float>(column) + 0.5f) / static_cast<float>(columns));
        const float x = std::round(centre.x) - ui.px(5) + static_cast<float>(column);
        ui.canvas.rect({x, centre.y - reach, 1, 2 * reach}, {.color = ui.colors.accent});
    }
}

float share_of_replay(Milliseconds time, Milliseconds length) {
    return length == Milliseconds{0} ? 1 : Seconds{time} / Seconds{length};
}

/// A tick where each round begins, with its number. Rounds too short to tell apart are left out.
void draw_round_marks(const UiPainter& ui, const CanvasRect& track, const ReplayBar::State& state) {
    const float middle = track.centre().y;
    float free_from = track.x - 1;
    for (std::size_t round = 0; round < state.round_starts.size(); ++round) {
        const float x = std::round(track.x + track.width * share_of_replay(state.round_starts[round], state.length));
        if (x < free_from) continue;
        const bool is_last = round + 1 == state.round_starts.size();
        const bool shown =
            state.time >= state.round_starts[round] && (is_last || state.time < state.round_starts[round + 1]);
        const Color color = shown ? ui.colors.text : ui.colors.dim_text;
        ui.fill({x, middle - ui.px(17), ui.px(2), ui.px(17) + ui.px(3)}, color, 1);
        const glm::vec2 anchor{x + ui.px(6), middle - ui.px(9)};
        const ShortText number = ShortText{"R"} << static_cast<std::int64_t>(round + 1);
        free_from = anchor.x + ui.text(anchor, number, bold(11, color)) + ui.px(4);
    }
}

/// Big attacks stand on the track, and faults hang under it. Marks that would touch are drawn as one.
void draw_piece_marks(const UiPainter& ui, const CanvasRect& track, const ReplayBar::State& state) {
    const auto mark = [&](const PlayedPiece& piece, float& free_from, float top, Color color) {
        const float x = std::round(track.x + track.width * share_of_replay(piece.end, state.length)) - ui.px(1);
        if (x < free_from) return;
        ui.fill({x, track.centre().y + top, ui.px(2), ui.px(7)}, color);
        free_from = x + ui.px(2) + 1;
    };
    float attacks_from = 0;
    float faults_from = 0;
    // The numbers of a match's rounds are above the track, so its attacks are shorter and go under them.
    const float attack_top = state.round_starts.size() > 1 ? -ui.px(8) : -ui.px(13);
    for (const PlayedPiece& piece : state.pieces) {
        if (piece.is_big()) mark(piece, attacks_from, attack_top, ui.colors.accent);
        if (piece.faults > 0) mark(piece, faults_from, ui.px(6), ui.colors.danger);
    }
}

void draw_track(const UiPainter& ui, const CanvasRect& track, const ReplayBar::State& state) {
    const float share = share_of_replay(state.time, state.length);
    const float middle = track.centre().y;
    ui.meter({track.x, middle - ui.px(3), track.width, 2 * ui.px(3)}, share, ui.colors.accent);
    draw_piece_marks(ui, track, state);
    if (state.round_starts.size() > 1) draw_round_marks(ui, track, state);
    const CanvasRect knob{track.x + track.width * share, middle, 0, 0};
    ui.fill(knob.grown(ui.px(7)), ui.colors.text, 4);
}

}  // namespace

ReplayBar ReplayBar::in(const UiPainter& ui, const CanvasRect& strip) {
    const float width = std::min(strip.width - ui.px(32), ui.px(980));
    const CanvasRect panel{std::round(strip.centre().x - width / 2), strip.y, width, ui.px(height)};
    const CanvasRect play = CanvasRect{panel.x, panel.y, panel.height, panel.height}.grown(-ui.px(5));
    CanvasRect faster = play;
    faster.x = panel.right() - ui.px(5) - play.width;
    CanvasRect slower = play;
    slower.x = faster.x - ui.px(bar_speed_width) - play.width;
    const float left = play.right() + ui.px(bar_clock_width);
    return {panel, play, {left, panel.y, slower.x - ui.px(bar_clock_width) - left, panel.height}, slower, faster};
}

Milliseconds ReplayBar::time_at(PixelPoint point, Milliseconds length) const {
    const double share = std::clamp((point.x - track.x) / std::max(track.width, 1.0f), 0.0, 1.0);
    return std::chrono::round<Milliseconds>(length * share);
}

void ReplayBar::draw(const UiPainter& ui, const State& state) const {
    ui.card(panel);
    for (const CanvasRect& button : {play, slower, faster})
        ui.fill(button, faded(ui.colors.text, contains(button, state.pointer) ? 0.18f : 0.07f), 8);
    draw_play_sign(ui, play.centre(), state.playing);

    const auto label = [&](float x, std::string_view words, Color color, float size = 15) {
        ui.text({x, panel.centre().y + ui.px(size * cap_height / 2)}, words,
                {.size = size, .color = color, .align = TextAlign::centre, .tabular = true});
    };
    label((play.right() + track.x) / 2 - ui.px(3), clock_text(state.time), ui.colors.text);
    label((track.right() + slower.x) / 2 + ui.px(3), clock_text(state.length), ui.colors.dim_text);
    label(slower.centre().x, "−", ui.colors.text, 20);
    label((slower.right() + faster.x) / 2, state.speed, ui.colors.text);
    label(faster.centre().x, "+", ui.colors.text, 20);

    draw_track(ui, track, state);
}

}  // namespace skewfall::game
