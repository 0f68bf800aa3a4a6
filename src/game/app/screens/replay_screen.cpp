#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <game/app/screens/replay_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/ui/page.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

struct ReplaySpeed {
    int percent;
    std::string_view label;
};

constexpr auto replay_speeds = std::to_array<ReplaySpeed>(
    {{10, "0.1×"}, {25, "0.25×"}, {50, "0.5×"}, {100, "1×"}, {200, "2×"}, {400, "4×"}, {800, "8×"}});
constexpr std::size_t usual_speed = 3;

constexpr Milliseconds replay_run_out{3000};
constexpr Milliseconds replay_fine_step{20};
/// A seek that ends sooner shows no progress, which would only flicker.
constexpr Milliseconds seek_progress_delay{200};

}  // namespace

ReplayScreen::ReplayScreen(Context& context, Replay replay)
    : context_{context},
      replay_{std::move(replay)},
      file_{file_for(context.folders, replay_)},
      view_{context.view_style, *file_, playhead_.game()},
      subtitle_{date_text(replay_.date)},
      speed_{usual_speed} {}

void ReplayScreen::relabel() {
    hints_ = {{{accept_label(context_.device)}, "Pause"},
              {{"←", "→"}, "Seek"},
              {{"↑", "↓"}, "Speed"},
              {{back_label(context_.device)}, "Back"}};
}

void ReplayScreen::handle(const TimedEvent& timed) {
    run_clock(timed.time);
    if (const std::optional<MenuMove> made = input_.handle(timed)) move(*made);
    if (const auto* key = std::get_if<KeyChanged>(&timed.event); key != nullptr && key->pressed) press(key->key);
    point(timed.event);
}

void ReplayScreen::move(MenuMove move) {
    // A fiftieth of a long game, so that holding the key crosses any game in a few seconds.
    const Milliseconds jump = std::max(Milliseconds{3000}, length() / 50);
    switch (move) {
        case MenuMove::up: change_speed(1); break;
        case MenuMove::down: change_speed(-1); break;
        case MenuMove::left: seek(time() - jump); break;
        case MenuMove::right: seek(time() + jump); break;
        case MenuMove::accept: toggle_pause(); break;
        case MenuMove::back: context_.go_back(); break;
    }
}

void ReplayScreen::press(Key key) {
    if (key == Key::space) toggle_pause();
    if (key == Key::home) seek(Milliseconds{0});
    if (key == Key::end) seek(length());
    if (key >= Key::digit_0 && key <= Key::digit_9)
        seek(length() * (static_cast<int>(key) - static_cast<int>(Key::digit_0)) / 10);
    if (key == Key::comma || key == Key::period) {
        paused_ = true;
        seek(time() + (key == Key::comma ? -replay_fine_step : replay_fine_step));
    }
}

void ReplayScreen::point(const WindowEvent& event) {
    if (const auto* button = std::get_if<ButtonChanged>(&event);
        button != nullptr && button->button == PointerButton::left) {
        const CanvasRect reach = bar_.track.grown(bar_.track.height / 5);
        scrubbing_ = button->pressed && contains(reach, button->position);
    }
    if (const std::optional<PixelPoint> place = click_of(event) ? click_of(event) : hover_of(event)) {
        pointer_ = *place;
        if (scrubbing_) seek(bar_.time_at(pointer_, length()));
    }
    if (const auto* wheel = std::get_if<WheelTurned>(&event))
        seek(time() - std::chrono::round<Milliseconds>(Seconds{1} * wheel->y));
    if (clicks(event, bar_.play)) toggle_pause();
    if (clicks(event, bar_.slower)) change_speed(-1);
    if (clicks(event, bar_.faster)) change_speed(1);
    if (clicks(event, back_)) move(MenuMove::back);
}

void ReplayScreen::toggle_pause() {
    const bool ended = time() == length();
    if (ended) seek(Milliseconds{0});
    paused_ = !paused_ && !ended;
}

void ReplayScreen::change_speed(int steps) {
    const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(speed_) + steps;
    speed_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(replay_speeds) - 1));
}

void ReplayScreen::seek(Milliseconds time) {
    position_ = std::clamp(time, Milliseconds{0}, length());
    if (!seeking()) seeking_since_ = clock_;
}

Milliseconds ReplayScreen::time() const { return std::min(std::chrono::floor<Milliseconds>(position_), length()); }

bool ReplayScreen::running() const { return !paused_ && !scrubbing_ && position_ < length() + replay_run_out; }

void ReplayScreen::run_clock(Milliseconds now) {
    const rules::Microseconds passed = now - std::exchange(clock_, now);
    if (running() && !seeking())
        position_ += passed * replay_speeds[time() < length() ? speed_ : usual_speed].percent / 100;
}

void ReplayScreen::update(Milliseconds now) {
    run_clock(now);
    const std::optional<MenuMove> repeated = input_.repeat(now);
    if (repeated == MenuMove::left || repeated == MenuMove::right) move(*repeated);

    if (seeking() && playhead_.seek(time())) {
        seeking_since_.reset();
        view_.reset();
    }
    if (!seeking()) play_on();
}

void ReplayScreen::play_on() {
    const bool kept_up = playhead_.play_to(time());
    if (!kept_up) position_ = game().time();  // Rules that are too heavy for this speed slow the replay down.
    view_.follow(std::chrono::floor<Milliseconds>(position_));
    if (speed_ <= usual_speed + 1) context_.sounds.follow(game());
    playhead_.clear_events();
    if (kept_up && time() == length() && !std::exchange(checked_, true) && outcome_of(game()) != replay_.outcome)
        context_.report(std::array{Diagnostic{.severity = Severity::warning,
                                              .message = "this replay does not end with the result that it records"}});
}

void ReplayScreen::draw(Painter& painter, Milliseconds now) {
    const CanvasRect area = painter.area();
    const UiPainter ui = themed_ui(painter, context_.theme, interface_unit(area));
    const float foot = area.bottom() - ui.px(42);
    // The bar takes the place of a game's hints.
    const Layout layout = lay_out({0, 0, area.width, foot - ui.px(4)}, replay_.mode, context_.view_style);
    bar_ = ReplayBar::in(ui, {0, foot - ui.px(ReplayBar::height), area.width, 0});

    draw_header(ui, layout);
    const bool playing = !paused_ && time() < length();
    hints_.front().text = playing ? "Pause" : "Play";
    draw_hint_line(ui, draw_hint_strip(ui, area), hints_, TextAlign::centre);
    view_.draw(painter, layout);
    if (seeking() && now - *seeking_since_ >= seek_progress_delay) draw_seek_progress(ui, layout);
    bar_.draw(ui, {time(), length(), playing, replay_speeds[speed_].label, pointer_});
}

void ReplayScreen::draw_seek_progress(const UiPainter& ui, const Layout& layout) const {
    const glm::vec2 centre = layout.board.centre();
    const CanvasRect card{std::round(centre.x) - ui.px(110), std::round(centre.y) - ui.px(36), ui.px(220), ui.px(72)};
    const CanvasRect inside = card.grown(-ui.px(18));
    const float baseline = inside.y + ui.px(13);
    const float share = playhead_.seek_progress();
    ui.card(card);
    ui.text({inside.x, baseline}, "Seeking", {.size = 16, .color = ui.colors.text});
    ui.text({inside.right(), baseline}, count_text(static_cast<int>(100 * share)) << "%",
            {.size = 16, .color = ui.colors.dim_text, .align = TextAlign::right, .tabular = true});
    ui.meter({inside.x, inside.bottom() - ui.px(6), inside.width, ui.px(6)}, share, ui.colors.accent);
}

void ReplayScreen::draw_header(const UiPainter& ui, const Layout& layout) {
    back_ = {ui.px(16), ui.px(12), ui.px(36), ui.px(36)};
    draw_back_button(ui, back_);
    const float middle = back_.centre().y;
    const float left = back_.right() + ui.px(12);
    ui.text({left, middle + ui.px(8)}, replay_.mode.name, bold(22, ui.colors.text, layout.well.x - left));

    const float right = layout.header.right() - ui.px(20);
    ui.caption({right, middle - ui.px(4)}, replay_.bot ? "BOT'S REPLAY" : "REPLAY", TextAlign::right);
    ui.text({right, middle + ui.px(15)}, subtitle_, {.size = 14, .color = ui.colors.text, .align = TextAlign::right});
}

}  // namespace skewfall::game
