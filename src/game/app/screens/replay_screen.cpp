#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/input/shortcut.hpp>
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

struct ReviewKeys {
    static constexpr Shortcut previous_piece{Key::left_bracket, PadButton::left_bumper};
    static constexpr Shortcut next_piece{Key::right_bracket, PadButton::right_bumper};
    static constexpr Shortcut previous_mark{Key::p, PadButton::left_trigger};
    static constexpr Shortcut next_mark{Key::n, PadButton::right_trigger};
    static constexpr Shortcut next_player{Key::tab, PadButton::x};
    static constexpr Shortcut play{Key::t, PadButton::y};
};

std::unique_ptr<ReplayView> replay_view_in(Context& context, AnyReplay replay) {
    auto file = std::visit([&context](const auto& stored) { return file_for(context.folders, stored); }, replay);
    if (auto* game = std::get_if<Replay>(&replay))  // Games of 0.1.0 do not state it.
        game->mode.first_level_number = file->mode.first_level_number;
    return make_replay_view(context.view_style, std::move(file), std::move(replay));
}

}  // namespace

ReplayScreen::ReplayScreen(Context& context, AnyReplay replay)
    : context_{context},
      view_{replay_view_in(context, std::move(replay))},
      subtitle_{date_text(view_->facts().date)},
      speed_{usual_speed} {}

void ReplayScreen::relabel() {
    const auto label = [this](Shortcut shortcut) { return shortcut.label(context_.device, context_.key_namer); };
    hints_ = {{{accept_label(context_.device)}, "Pause"},
              {{"←", "→"}, "Seek"},
              {{"↑", "↓"}, "Speed"},
              {{label(ReviewKeys::previous_piece), label(ReviewKeys::next_piece)}, "Piece"},
              {{label(ReviewKeys::previous_mark), label(ReviewKeys::next_mark)}, "Fault or attack"}};
    if (is_match()) hints_.push_back({{label(ReviewKeys::next_player)}, "Player"});
    hints_.push_back({{label(ReviewKeys::play)}, std::string{play_label()}});
    hints_.push_back({{back_label(context_.device)}, "Back"});
    if (view_->facts().round_starts.size() > 1 && context_.device == Device::keyboard)
        hints_.insert(hints_.begin() + 2, {{"PgUp", "PgDn"}, "Round"});
}

void ReplayScreen::handle(const TimedEvent& timed) {
    run_clock(timed.time);
    if (const std::optional<MenuMove> made = input_.handle(timed)) move(*made);
    if (const auto* key = std::get_if<KeyChanged>(&timed.event); key != nullptr && key->pressed) press(key->key);
    point(timed.event);
    review(timed.event);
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
    if (key == Key::page_up || key == Key::page_down) seek_round(key == Key::page_down);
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

void ReplayScreen::review(const WindowEvent& event) {
    const auto asks = [&event](Shortcut shortcut, const CanvasRect& button) {
        return shortcut.pressed_in(event) || clicks(event, button);
    };
    const PlayerLog& log = review_.log(board_);
    if (asks(ReviewKeys::previous_piece, review_bar_.piece.back)) step_to(log.step_piece(time(), false));
    if (asks(ReviewKeys::next_piece, review_bar_.piece.on)) step_to(log.step_piece(time(), true));
    if (asks(ReviewKeys::previous_mark, review_bar_.mark.back)) step_to(log.step_mark(time(), false));
    if (asks(ReviewKeys::next_mark, review_bar_.mark.on)) step_to(log.step_mark(time(), true));
    if (is_match() && asks(ReviewKeys::next_player, review_bar_.player))
        board_ = (board_ + 1) % view_->facts().players.size();
    if (asks(ReviewKeys::play, review_bar_.action)) taking_over_ = true;
}

void ReplayScreen::step_to(std::optional<Milliseconds> time) {
    paused_ = true;
    if (time) seek(*time);
}

void ReplayScreen::play_from_here() {
    if (game(board_).ending()) {
        context_.notify("The game is over here. Go back a little to play on");
    } else if (std::optional<Replay> taken = view_->taken_over()) {
        if (taken->handling != context_.settings.handling && !taken->mode.handling)
            context_.notify("This game keeps the handling of the replay");
        carry_on(context_, std::move(*taken));
    } else {
        paused_ = true;
        open_practice(context_, game(board_), view_->file());
    }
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

void ReplayScreen::seek_round(bool next) {
    const std::vector<Milliseconds>& starts = view_->facts().round_starts;
    // As with the tracks of an album, going back just after a round began goes to the one before.
    const auto later = std::ranges::upper_bound(starts, next ? time() : time() - Milliseconds{2000});
    if (next) seek(later == starts.end() ? length() : *later);
    else seek(later == starts.begin() ? Milliseconds{0} : *(later - 1));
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

    if (seeking() && view_->seek(time())) seeking_since_.reset();
    if (seeking()) return;
    play_on();
    review_.work();
    if (std::exchange(taking_over_, false)) play_from_here();
}

void ReplayScreen::play_on() {
    Sounds* const sounds = speed_ <= usual_speed + 1 ? &context_.sounds : nullptr;
    const bool kept_up = view_->play_to(std::chrono::floor<Milliseconds>(position_), sounds);
    if (!kept_up) position_ = view_->time();  // Rules that are too heavy for this speed slow the replay down.
    if (kept_up && time() == length() && !std::exchange(checked_, true) && !view_->ended_as_recorded())
        context_.report(std::array{Diagnostic{.severity = Severity::warning,
                                              .message = "this replay does not end with the result that it records"}});
}

void ReplayScreen::draw(Painter& painter, Milliseconds now) {
    const CanvasRect area = painter.area();
    const UiPainter ui = themed_ui(painter, context_.theme, interface_unit(area));
    const float foot = area.bottom() - ui.px(42);
    bar_ = ReplayBar::in(ui, {0, foot - ui.px(ReplayBar::height), area.width, 0});
    review_bar_ = ReviewBar::above(ui, bar_.panel, is_match());

    const bool playing = !paused_ && time() < length();
    hints_.front().text = playing ? "Pause" : "Play";
    draw_hint_line(ui, draw_hint_strip(ui, area), hints_, TextAlign::centre);
    // One bar takes the place of a game's hints. A match's layout keeps no room for those.
    const std::vector<Milliseconds>& rounds = view_->facts().round_starts;
    const float bottom = review_bar_.panel.y + (is_match() ? 0 : bar_.panel.height);
    const ReplayView::Places places = view_->draw(painter, {0, 0, area.width, bottom - ui.px(4)});
    draw_header(ui, places);
    if (seeking() && now - *seeking_since_ >= seek_progress_delay) draw_seek_progress(ui, places.centre);
    bar_.draw(ui,
              {time(), length(), playing, replay_speeds[speed_].label, pointer_, rounds, review_.log(board_).pieces});
    review_bar_.draw(ui, {.log = review_.log(board_),
                          .game = game(board_),
                          .time = view_->time(),
                          .playing = playing,
                          .player = is_match() ? std::string_view{view_->facts().players[board_]} : "",
                          .action = play_label(),
                          .pointer = pointer_});
}

void ReplayScreen::draw_seek_progress(const UiPainter& ui, glm::vec2 centre) const {
    const CanvasRect card{std::round(centre.x) - ui.px(110), std::round(centre.y) - ui.px(36), ui.px(220), ui.px(72)};
    const CanvasRect inside = card.grown(-ui.px(18));
    const float baseline = inside.y + ui.px(13);
    const float share = view_->seek_progress();
    ui.card(card);
    ui.text({inside.x, baseline}, "Seeking", {.size = 16, .color = ui.colors.text});
    ui.text({inside.right(), baseline}, count_text(static_cast<int>(100 * share)) << "%",
            {.size = 16, .color = ui.colors.dim_text, .align = TextAlign::right, .tabular = true});
    ui.meter({inside.x, inside.bottom() - ui.px(6), inside.width, ui.px(6)}, share, ui.colors.accent);
}

void ReplayScreen::draw_header(const UiPainter& ui, const ReplayView::Places& places) {
    back_ = {ui.px(16), ui.px(12), ui.px(36), ui.px(36)};
    draw_back_button(ui, back_);
    const float middle = back_.centre().y;
    const float left = back_.right() + ui.px(12);
    ui.text({left, middle + ui.px(8)}, view_->facts().mode_name, bold(22, ui.colors.text, places.title_end - left));

    const float right = places.header.right() - ui.px(20);
    ui.caption({right, middle - ui.px(4)}, view_->facts().caption, TextAlign::right);
    ui.text({right, middle + ui.px(15)}, subtitle_, {.size = 14, .color = ui.colors.text, .align = TextAlign::right});
}

}  // namespace skewfall::game
