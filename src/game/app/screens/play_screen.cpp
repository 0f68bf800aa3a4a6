#include <algorithm>

#include <skewfall/core/scope.hpp>

#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/result_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/board/panels.hpp>

namespace skewfall::game {
namespace {

/// The final board shows for this long before the result covers it.
constexpr Milliseconds result_delay{1000};

/// Restarting a game that has lasted this long keeps it, as the key may have been pressed by mistake.
constexpr Milliseconds worth_keeping{60'000};

}  // namespace

PlayScreen::PlayScreen(Context& context, GameChoice choice, Replay game)
    : context_{context},
      choice_{std::move(choice)},
      mode_{context.art.watch_mode(choice_.file)},
      session_{std::move(game)},
      view_{context.view_style, mode_->shown, session_.game()} {
    const Replay& replay = session_.replay();
    if (replay.interruptions.taken_over && !replay.interruptions.continued) taken_over_ = replay;
    look_up_best();
}

void PlayScreen::activate(Milliseconds now) {
    if (std::exchange(chosen_handling_, handling_in_settings()) != handling_in_settings())
        context_.notify("Your new handling applies from the next game");
    if (choice_.bot) bot_.emplace(session_.game().mode());  // A new bot, since a pause released its keys.
    const bool flickered = focus_lost_ && now - *std::exchange(focus_lost_, {}) < focus_flicker;
    const bool resuming = begun_ && !bot_ && !flickered && !session_.game().ending();
    if (resuming) session_.mark_as_paused();
    if (resuming) countdown_.emplace(now, Countdown::quick_beat);
    else if (choice_.countdown && !begun_) countdown_.emplace(now, Countdown::beat);
    else begin(now);
}

void PlayScreen::deactivate(Milliseconds now) {
    session_.pause(now);
    keys_.forget();
    countdown_.reset();
}

void PlayScreen::relabel() {
    play_hints_.clear();
    if (!choice_.bot)
        play_hints_ =
            brief_hints(context_.settings.bindings, context_.key_namer, session_.game().mode(), context_.device);
    menu_hints_ = {{{context_.label_of(Command::pause)}, "Pause"}};
}

void PlayScreen::handle(const TimedEvent& timed) {
    play_until(timed.time);
    if (session_.paused()) keys_.note(timed);
    else if (!bot_) keys_.pass_on(timed);
    if (timed.event == WindowEvent{FocusChanged{false}} && !session_.paused()) focus_lost_ = timed.time;

    const std::optional<Command> command = command_of(context_.settings.bindings, timed.event);
    if (command == Command::restart) restart();
    else if ((command == Command::pause || interrupts(timed.event)) && !session_.game().ending())
        context_.open<PauseScreen>(session_.game().mode(), exits());
}

void PlayScreen::update(Milliseconds now) {
    {
        const Scope scope{"rules"};
        play_until(now);
    }
    if (countdown_) countdown_->update(context_.sounds, now);
    view_.follow(session_.time(now));
    context_.sounds.follow(session_.game());
    session_.clear_events();
    if (!best_known_ && !context_.archive.reading()) look_up_best();
    if (best_gap_) gap_ = best_gap_->follow(session_.game());
    autosave_.update();

    const rules::Game& game = session_.game();
    if (game.ending() && !session_.paused() && session_.time(now) >= game.time() + result_delay) show_result();
}

void PlayScreen::draw(Painter& painter, Milliseconds now) {
    const Layout layout = lay_out(painter.area(), choice_.file->mode, context_.view_style);
    const UiPainter ui = themed_ui(painter, context_.theme, layout.unit);
    draw_header(ui, layout);
    if (&context_.screens.top() == this) draw_hints(ui, layout);  // They do not apply under a dialog.
    view_.draw(painter, layout);
    draw_progress(ui, layout);
    if (countdown_) countdown_->draw(ui, layout.board, now);
}

void PlayScreen::play_until(Milliseconds now) {
    if (session_.paused() && countdown_ && now >= countdown_->go()) {
        begin(countdown_->go());
        if (!bot_) keys_.press_held(context_.held, countdown_->go());
    }
    if (bot_) let_bot_play(*bot_, session_, now);
    session_.advance(now);
}

void PlayScreen::begin(Milliseconds now) {
    begun_ = true;
    session_.resume(now);
}

bool PlayScreen::interrupts(const WindowEvent& event) const {
    const bool pad_lost = context_.device == Device::pad && event == WindowEvent{PadPlugged{false}};
    return clicks(event, pause_button_) || (!bot_ && (pad_lost || event == WindowEvent{FocusChanged{false}}));
}

void PlayScreen::restart() {
    const rules::Game& game = session_.game();
    const Milliseconds played = game.time() - (taken_over_ ? taken_over_->outcome.time : Milliseconds{0});
    const bool brief = !session_.replay().interruptions.continued && played < worth_keeping;
    if (brief || !has_own_pieces(session_.replay())) autosave_.abandon();
    else if (!game.ending() && !choice_.bot && !autosave_.closed())
        context_.notify("The game that you left is kept in History");
    context_.screens.clear();
    GameChoice next = choice_;
    next.file = mode_->latest;
    if (taken_over_) context_.open<PlayScreen>(choice_, take_over(*taken_over_, taken_over_->outcome));
    else context_.open<PlayScreen>(next);
}

void PlayScreen::show_result() {
    autosave_.finish();
    context_.open<ResultScreen>(session_, exits());
}

void PlayScreen::look_up_best() {
    best_known_ = !context_.archive.reading();
    if (choice_.bot) {
        standing_ = ShortText{"The bot is playing"};
    } else if (const std::optional<Outcome>& moment = session_.replay().interruptions.taken_over) {
        standing_ = ShortText{"Taken over at "} << clock_text(moment->time);
    } else if (const Record* best = context_.archive.best(session_.game().mode())) {
        standing_ = ShortText{"Best "} << ranked_text(*best);
        best_gap_.emplace(context_.archive, *best, session_);
    }
}

GameExits PlayScreen::exits() {
    GameExits exits{.restart = [this] { restart(); },
                    .leave = [this] { go_to_title(context_); },
                    .leaving_keeps = !choice_.bot && has_own_pieces(session_.replay())};
    if (session_.game().mode().goal == rules::Goal{} && session_.game().tally().pieces > 0)
        exits.end = [this] {
            context_.screens.pop();
            show_result();
        };
    return exits;
}

void PlayScreen::draw_header(const UiPainter& ui, const Layout& layout) const {
    const CanvasRect header = layout.header.grown(-ui.px(22));
    const float room = layout.well.x - ui.px(8) - header.x;
    const std::string_view standing = standing_;
    const float baseline = header.centre().y + (standing.empty() ? ui.px(8) : ui.px(1));
    const rules::Mode& mode = session_.game().mode();
    const float name = ui.text({header.x, baseline}, mode.name, bold(22, ui.colors.text, room)) + ui.px(10);
    ShortText picked{mode.choices_title};
    if (!mode.choices_title.empty() && !mode.seed_title.empty()) picked << rules::title_separator;
    ui.text({header.x + name, baseline}, picked << mode.seed_title,
            {.size = 14, .color = ui.colors.accent, .room = std::max(room - name, 0.0f)});
    ui.text({header.x, baseline + ui.px(19)}, standing, {.size = 13.5f, .color = ui.colors.dim_text, .room = room});
}

void PlayScreen::draw_progress(const UiPainter& ui, const Layout& layout) const {
    const rules::Game& game = session_.game();
    if (gap_) draw_best_gap(ui, layout, game.mode().ranking, *gap_);
    if (has_droughts(game.mode()))
        draw_drought_panel(ui, layout, quad_percent(game.tally()), session_.drought().pieces);
}

void PlayScreen::draw_hints(const UiPainter& ui, const Layout& layout) {
    if (context_.settings.key_hints)
        draw_hint_line(ui, draw_hint_strip(ui, layout.hints), play_hints_, TextAlign::centre);
    draw_hint_line(ui, layout.header.grown(-ui.px(22)), menu_hints_, TextAlign::right);
    pause_button_ = {layout.header.right() - ui.px(130), layout.header.y, ui.px(130), layout.header.height};
}

void carry_on(Context& context, Replay game) {
    Picks picks = parse_picks(game.picks).value_or(Picks{});
    if (!picks.contains(seed_option)) picks = with_seed(picks, game.seed_given ? game.seed : context.seed);
    GameChoice choice{.file = file_for(context.folders, game), .countdown = true, .picks = std::move(picks)};
    game.mode.first_level_number = choice.file->mode.first_level_number;  // Games of 0.1.0 do not state it.
    context.screens.clear();
    context.open<PlayScreen>(std::move(choice), std::move(game));
}

void continue_game(Context& context, const Record& kept) {
    Result<Replay> game = context.archive.take(kept);
    context.report(game.diagnostics());
    if (!game) return;
    game->interruptions.continued = true;
    carry_on(context, std::move(game).value());
}

}  // namespace skewfall::game
