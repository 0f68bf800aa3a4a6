#include <algorithm>
#include <cmath>
#include <utility>

#include <skewfall/core/scope.hpp>

#include <game/app/screens/match/match_screen.hpp>
#include <game/app/screens/pause_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

/// The last knock-out shows for this long before the result covers it.
constexpr Milliseconds match_result_delay{1600};

Countdown round_countdown() { return {-LiveMatch::countdown, LiveMatch::countdown / Countdown::beats}; }

/// The event as `seat` takes it; nothing if it is from another player's device.
std::optional<WindowEvent> event_for(const LocalSeat& seat, const WindowEvent& event) {
    if (!seat.bindings) return button_change(event) ? std::optional{event} : std::nullopt;
    if (!seat.pad) return std::holds_alternative<KeyChanged>(event) ? std::optional{event} : std::nullopt;
    const auto* pad = std::get_if<OnePadChanged>(&event);
    if (pad == nullptr || pad->slot != seat.pad) return std::nullopt;
    return PadChanged{pad->button, pad->pressed};
}

/// The upper part of a well, which a countdown has to itself.
CanvasRect countdown_room(const Layout& layout) {
    return {layout.board.x, layout.board.y, layout.board.width, 0.5f * layout.board.height};
}

/// Between the countdown and the ghost, if there is room.
void draw_keys_in_well(const UiPainter& ui, const Layout& layout, const rules::Game& game,
                       std::span<const Hint> hints) {
    const float height = ui.px(20 + 31 * static_cast<float>(hints.size()));
    const float floor = layout.board.bottom() - static_cast<float>(game.board().stack_height() + 2) * layout.cell;
    const CanvasRect card{layout.board.centre().x - ui.px(104), floor - ui.px(14) - height, ui.px(208), height};
    if (card.y < countdown_room(layout).bottom() - ui.px(84) || card.width > layout.board.width) return;
    ui.card(card);
    UiPainter larger = ui;
    larger.unit *= 1.12f;
    draw_hint_table(larger, {card.x + ui.px(14), card.y + ui.px(10), card.width - ui.px(28), height - ui.px(20)},
                    hints);
}

}  // namespace

std::vector<Hint> keys_of(const Context& context, const LocalSeat& seat, const rules::Mode& mode) {
    if (!seat.bindings) return brief_hints(context.settings.bindings, context.key_namer, mode, context.device);
    return brief_hints(*seat.bindings, context.key_namer, mode, seat.pad ? Device::pad : Device::keyboard);
}

MatchScreen::MatchScreen(Context& context, std::shared_ptr<const GameFile> file, std::shared_ptr<LiveMatch> match,
                         std::vector<LocalSeat> seats)
    : context_{context},
      mode_{context.art.watch_mode(std::move(file))},
      match_{std::move(match)},
      seats_{std::move(seats)},
      countdown_{round_countdown()} {
    for (const LocalSeat& seat : seats_) {
        const auto apply = [this, board = seat.board](rules::Input input, Milliseconds now) {
            match_->apply(board, input, now);
        };
        players_.push_back({.keys = {bindings_of(seat), apply}});
        own_boards_.set(seat.board);
    }
    follow_rounds();
}

MatchScreen::~MatchScreen() { leave_match(); }

void MatchScreen::activate(Milliseconds now) {
    now_ = std::max(now, now_);
    on_top_ = true;
    const bool flickered = focus_lost_ && now - *std::exchange(focus_lost_, {}) < focus_flicker;
    const bool in_play = match_->round_time(now_).count() >= 0 && !match_->recorder().round_ended();
    if (paused_ && in_play && !flickered && !seats_.empty()) {
        resuming_.emplace(now_, Countdown::quick_beat);
        return;
    }
    can_pause_ = match_->set_paused(false, now_);
    paused_ = false;
    if (in_play) begin_play(now_);
}

void MatchScreen::deactivate(Milliseconds now) {
    now_ = std::max(now, now_);
    on_top_ = playing_ = false;
    resuming_.reset();
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const std::size_t board = seats_[index].board;
        for (const rules::Action action : round().game(board).release_order())
            if (round().game(board).is_down(action)) match_->apply(board, {action, false}, now_);
        players_[index].keys.forget();
        players_[index].pad_held.clear();
    }
    if (!match_->over()) paused_ = match_->set_paused(true, now_);
    follow_rounds();
}

void MatchScreen::relabel() {
    key_hints_.clear();
    for (const LocalSeat& seat : seats_)
        key_hints_.push_back({match_->recorder().replay().players[seat.board].name,
                              keys_of(context_, seat, round().game(seat.board).mode())});
    menu_hints_ = {{{context_.label_of(Command::pause)}, "Menu"}};
}

void MatchScreen::handle(const TimedEvent& timed) {
    play_until(timed.time);
    for (std::size_t index = 0; index < seats_.size(); ++index) give_to_player(index, {now_, timed.event});
    follow_rounds();
    if (match_->over()) return;

    // Where players share the keyboard, a key of the usual bindings may be one of theirs.
    const std::optional<Button> which = pressed_by(timed.event);
    const bool has_commands = seats_.size() < 2 || (which && always_pauses(*which));
    const std::optional<Command> command =
        has_commands ? command_of(context_.settings.bindings, timed.event) : std::nullopt;
    if (command == Command::restart && can_pause_) {
        rematch();
    } else if (command == Command::pause || interrupts(timed.event)) {
        if (timed.event == WindowEvent{FocusChanged{false}} && !paused_) focus_lost_ = now_;
        context_.open<MatchMenuScreen>(key_hints_, exits());
    }
}

void MatchScreen::update(Milliseconds now) {
    {
        const Scope scope{"rules"};
        play_until(now);
    }
    const Milliseconds time = match_->round_time(now_);
    if (resuming_) resuming_->update(context_.sounds, now_);
    if (!match_->over()) countdown_.update(context_.sounds, time);
    view_->follow(time);
    context_.sounds.follow(round(), own_boards_);
    match_->clear_events();
    for (std::string& news : match_->take_news()) context_.notify(std::move(news));
    status_ = match_->status();

    if (!match_->over() || result_shown_) return;
    save();
    if (!over_at_) over_at_ = now_;
    if (now_ < *over_at_ + match_result_delay) return;
    result_shown_ = true;
    const MatchReplay& replay = match_->recorder().replay();
    const bool won = replay.standing.winner && own_boards_[*replay.standing.winner];
    if (won) context_.sounds.play(Cue::finish);
    context_.screens.pop_to(*this);
    context_.open<MatchResultScreen>(replay, won && seats_.size() == 1, status_, exits());
}

void MatchScreen::draw(Painter& painter, Milliseconds now) {
    const MatchLayout layout = lay_out_match(painter.area(), round().size(), mode_->shown.mode, context_.view_style);
    draw_header(themed_ui(painter, context_.theme, layout.unit), layout.header);
    view_->draw(painter, layout);
    if (on_top_ && !match_->over()) draw_countdowns(painter, layout, now);
}

bool MatchScreen::interrupts(const WindowEvent& event) const {
    const auto uses_pad = [this](const LocalSeat& seat) {
        return seat.bindings ? seat.pad.has_value() : context_.device == Device::pad;
    };
    const bool pad_lost = event == WindowEvent{PadPlugged{false}} && std::ranges::any_of(seats_, uses_pad);
    const bool focus_lost = event == WindowEvent{FocusChanged{false}} && !seats_.empty();
    return clicks(event, pause_button_) || (can_pause_ && (pad_lost || focus_lost));
}

void MatchScreen::play_until(Milliseconds now) {
    now = std::max(now, now_);
    if (paused_ && resuming_ && now >= resuming_->go()) {
        paused_ = false;
        match_->set_paused(false, resuming_->go());
        begin_play(resuming_->go());
    }
    // The held buttons are pressed at the round's very start, and not at the frame's time.
    if (const Milliseconds time = match_->round_time(now); on_top_ && !paused_ && !playing_ && time.count() >= 0)
        begin_play(std::max(now - time, now_));
    now_ = now;
    match_->advance(now);
    follow_rounds();
}

void MatchScreen::begin_play(Milliseconds now) {
    playing_ = true;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        Player& player = players_[index];
        player.keys.press_held(seats_[index].pad ? player.pad_held : context_.held, now);
    }
}

void MatchScreen::give_to_player(std::size_t index, const TimedEvent& timed) {
    const std::optional<WindowEvent> event = event_for(seats_[index], timed.event);
    if (!event) return;
    Player& player = players_[index];
    if (const std::optional<ButtonChange> change = button_change(*event); change && seats_[index].pad) {
        std::erase(player.pad_held, change->which);
        if (change->pressed) player.pad_held.push_back(change->which);
    }
    if (playing_) player.keys.pass_on({timed.time, *event});
    else player.keys.note({timed.time, *event});
}

/// Notices a new round or a new match. Any call of the match may begin one.
void MatchScreen::follow_rounds() {
    const MatchRecorder& recorder = match_->recorder();
    const MatchReplay& replay = recorder.replay();
    const std::size_t number = replay.rounds.size() - (recorder.round_ended() ? 1 : 0);
    const bool same_match = view_ && replay.file_name == shown_match_;
    if (same_match && (number == shown_round_ || match_->over())) return;

    shown_round_ = number;
    countdown_ = round_countdown();
    resuming_.reset();
    playing_ = false;
    for (Player& player : players_) player.keys.forget();
    match_->clear_events();
    if (same_match) {
        view_->reset(replay.standing);
        return;
    }
    if (view_) context_.screens.pop_to(*this);
    std::vector<std::string> names(replay.players.size());
    std::ranges::transform(replay.players, names.begin(), &MatchPlayer::name);
    if (std::ranges::any_of(replay.players, &MatchPlayer::remote))
        for (const LocalSeat& seat : seats_) names[seat.board] += " (you)";
    view_.emplace(context_.view_style, mode_->shown, recorder.round(), std::move(names), replay.standing);
    shown_match_ = replay.file_name;
    over_at_.reset();
    saved_ = result_shown_ = false;
}

void MatchScreen::leave_match() {
    if (!match_->over()) match_->leave(now_);
    save();
}

void MatchScreen::save() {
    const MatchReplay& replay = match_->recorder().replay();
    const auto placed = [](const rules::Totals& totals) { return totals.pieces > 0; };
    if (!std::exchange(saved_, true) && std::ranges::any_of(replay.standing.players, placed))
        context_.archive.save(replay);
}

void MatchScreen::rematch() {
    leave_match();
    paused_ = false;
    match_->ask_for_rematch(now_);
    follow_rounds();
}

void MatchScreen::close() {
    ScreenStack& screens = context_.screens;
    screens.pop_to(*this);
    screens.pop();
    if (&screens.bottom() == this) context_.open<TitleScreen>();
}

MatchExits MatchScreen::exits() {
    return {.rematch = [this] { rematch(); }, .leave = [this] { close(); }, .can_pause = can_pause_};
}

void MatchScreen::draw_header(const UiPainter& ui, const CanvasRect& header) {
    const CanvasRect inside{header.x + ui.px(22), header.y + ui.px(4), header.width - ui.px(44), header.height};
    const float room = inside.width / 3;
    const float baseline = inside.centre().y + (status_.empty() ? ui.px(8) : -ui.px(2));
    ui.text({inside.x, baseline}, mode_->shown.mode.name, bold(22, ui.colors.text, room));
    ui.text({inside.x, baseline + ui.px(19)}, status_, {.size = 13.5f, .color = ui.colors.accent, .room = room});
    if (on_top_ && !match_->over()) draw_hint_line(ui, inside, menu_hints_, TextAlign::right);
    pause_button_ = {header.right() - ui.px(130), header.y, ui.px(130), header.height};
}

void MatchScreen::draw_countdowns(Painter& painter, const MatchLayout& layout, Milliseconds now) const {
    const UiPainter ui = themed_ui(painter, context_.theme, layout.seats.front().game.unit);
    const Milliseconds time = match_->round_time(now_);
    for (std::size_t index = 0; index < seats_.size() && time.count() < 0 && context_.settings.key_hints; ++index) {
        const std::size_t board = seats_[index].board;
        draw_keys_in_well(ui.faded_to(share_of(-time, Milliseconds{200})), layout.seats[board].game,
                          round().game(board), key_hints_[index].hints);
    }
    for (std::size_t board = 0; board < round().size(); ++board) {
        if (own_boards_.any() && !own_boards_[board]) continue;
        if (resuming_) resuming_->draw(ui, countdown_room(layout.seats[board].game), now);
        else countdown_.draw(ui, countdown_room(layout.seats[board].game), time);
    }
}

}  // namespace skewfall::game
