#include <algorithm>
#include <cmath>

#include <game/screens/replay_bar.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

// In units.
constexpr float bar_clock_width = 88;
constexpr float bar_speed_width = 52;

void draw_play_sign(const Pen& pen, glm::vec2 centre, bool playing) {
    const float half = pen.px(8);
    if (playing) {
        for (const float left : {-pen.px(6), pen.px(6) - pen.px(4)})
            pen.fill({centre.x + left, centre.y - half, pen.px(4), 2 * half}, pen.colors.text, 1);
        return;
    }
    const auto columns = static_cast<int>(pen.px(14));  // A triangle, as the canvas has only rectangles.
    for (int column = 0; column < columns; ++column) {
        const float reach = half * (1 - (static_cast<float>(column) + 0.5f) / static_cast<float>(columns));
        const float x = std::round(centre.x) - pen.px(5) + static_cast<float>(column);
        pen.canvas.rect({x, centre.y - reach, 1, 2 * reach}, {.color = pen.colors.accent});
    }
}

void draw_timeline(const Pen& pen, const CanvasRect& timeline, float share) {
    const float middle = timeline.centre().y;
    pen.meter({timeline.x, middle - pen.px(3), timeline.width, 2 * pen.px(3)}, share, pen.colors.accent);
    const CanvasRect knob{timeline.x + timeline.width * share, middle, 0, 0};
    pen.fill(knob.grown(pen.px(7)), pen.colors.text, 4);
}

}  // namespace

ReplayBar ReplayBar::in(const Pen& pen, const CanvasRect& strip) {
    const float width = std::min(strip.width - pen.px(32), pen.px(860));
    const CanvasRect panel{std::round(strip.centre().x - width / 2), strip.y, width, pen.px(height)};
    const CanvasRect play = CanvasRect{panel.x, panel.y, panel.height, panel.height}.grown(-pen.px(5));
    CanvasRect faster = play;
    faster.x = panel.right() - pen.px(5) - play.width;
    CanvasRect slower = play;
    slower.x = faster.x - pen.px(bar_speed_width) - play.width;
    const float left = play.right() + pen.px(bar_clock_width);
    return {panel, play, {left, panel.y, slower.x - pen.px(bar_clock_width) - left, panel.height}, slower, faster};
}

Milliseconds ReplayBar::time_at(PixelPoint point, Milliseconds length) const {
    const double share = std::clamp((point.x - timeline.x) / std::max(timeline.width, 1.0f), 0.0, 1.0);
    return std::chrono::round<Milliseconds>(length * share);
}

void ReplayBar::draw(const Pen& pen, const State& state) const {
    pen.card(panel);
    for (const CanvasRect& button : {play, slower, faster})
        pen.fill(button, faded(pen.colors.text, contains(button, state.pointer) ? 0.18f : 0.07f), 8);
    draw_play_sign(pen, play.centre(), state.playing);

    const auto label = [&](float x, std::string_view words, Color color, float size = 15) {
        pen.text({x, panel.centre().y + pen.px(size * detail::cap_height / 2)}, words,
                 {.size = size, .color = color, .align = TextAlign::centre, .tabular = true});
    };
    label((play.right() + timeline.x) / 2 - pen.px(3), clock_text(state.time), pen.colors.text);
    label((timeline.right() + slower.x) / 2 + pen.px(3), clock_text(state.length), pen.colors.dim_text);
    label(slower.centre().x, "−", pen.colors.text, 20);
    label((slower.right() + faster.x) / 2, state.speed, pen.colors.text);
    label(faster.centre().x, "+", pen.colors.text, 20);

    const bool empty = state.length == Milliseconds{0};
    draw_timeline(pen, timeline, empty ? 1 : Seconds{state.time} / Seconds{state.length});
}

}  // namespace skewfall::game
