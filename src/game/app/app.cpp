#include <array>
#include <utility>

#include <skewfall/core/scope.hpp>
#include <support/files.hpp>

#include <game/app/app.hpp>
#include <game/app/apply_look.hpp>
#include <game/app/screens/match/match_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/practice/practice_screen.hpp>
#include <game/app/screens/replay_screen.hpp>
#include <game/app/screens/settings/pad_setup_screen.hpp>
#include <game/replay/replay_file.hpp>
#include <game/window/dropped_file.hpp>

namespace skewfall::game {
namespace {

template <class Kind> bool is_on_top(ScreenStack& screens) {
    return !screens.empty() && dynamic_cast<const Kind*>(&screens.top()) != nullptr;
}

}  // namespace

App::App(Theme theme, KeyNamer key_namer, const AppFolders& folders, const Settings& settings,
         std::optional<LiveArt> art)
    : context_{.theme = std::move(theme),
               .key_namer = std::move(key_namer),
               .folders = folders,
               .settings = settings,
               .art = art ? std::move(*art) : LiveArt{folders, settings.theme}} {
    context_.held.reserve(button_count);
    context_.sounds.use(context_.theme);
    apply_settings();
    follow_art({});
}

Requests App::update(const Frame& frame) {
    ScreenStack& screens = context_.screens;
    {
        const Scope scope{"input"};
        screens.settle(frame.events.empty() ? frame.time : frame.events.front().time);
        for (const TimedEvent& timed : frame.events) {
            if (screens.empty() || context_.requests.quit) break;
            dispatch(timed);
            const std::optional<ButtonChange> change = button_change(timed.event);
            if (change) std::erase(context_.held, change->which);
            if (change && change->pressed) context_.held.push_back(change->which);
        }
        follow_devices(frame);
    }
    follow_art(frame.time);
    if (context_.settings != applied_) apply_settings();
    screens.update(frame.time);
    context_.sounds.end_frame(!screens.empty() && screens.top().is_overlay());
    context_.report(context_.archive.poll());
    for (Notice& notice : std::exchange(context_.requests.notices, {})) notices_.post(std::move(notice), frame.time);
    notices_.update(frame.time);

    const Milliseconds step = frame.time - std::exchange(last_frame_, frame.time);
    if (moving_) backdrop_time_ += step;
    moving_ = !screens.empty() && (screens.top().animating(frame.time) || screens.runs_when_covered());
    playing_ = moving_ && (is_on_top<PlayScreen>(screens) || is_on_top<MatchScreen>(screens) ||
                           is_on_top<ReplayScreen>(screens) || is_on_top<PracticeScreen>(screens));
    idle_ = !moving_ && notices_.empty() && !art_card_.animating() && !backdrop_.changing() && retired_.empty() &&
            !context_.archive.busy() && !context_.sounds.loading();
    if (screens.empty()) context_.requests.quit = true;
    return std::exchange(context_.requests, {});
}

DrawStats App::draw(Painter& painter, const Frame& frame) {
    const Scope scope{"draw"};
    painter.carry_on_after_errors();
    context_.has_real_gpu = !painter.renderer().is_software();
    painter.set_smooth_edges(context_.settings.smooth_edges.value_or(context_.has_real_gpu));
    painter.begin(frame.size);
    painter.canvas().set_font(context_.theme.font);
    backdrop_.draw(painter, backdrop_time_);
    context_.screens.draw(painter, frame.time);
    if (const std::optional<Diagnostic> error = painter.take_error();
        error && std::exchange(draw_error_, error) != error)
        context_.report(std::array{*error});
    art_card_.draw(painter, context_.theme.colors, frame.time);
    notices_.draw(painter, context_.theme.colors, frame.time);
    return painter.finish();
}

std::vector<Diagnostic> App::close() {
    context_.screens.clear();
    context_.screens.settle(last_frame_);
    context_.report(context_.archive.flush());
    return std::exchange(context_.requests.problems, {});
}

void App::dispatch(const TimedEvent& timed) {
    ScreenStack& screens = context_.screens;
    // A pad that is being set up may have a wrong mapping, so its mapped buttons are ignored.
    if (std::holds_alternative<PadChanged>(timed.event) && is_on_top<PadSetupScreen>(screens)) return;
    if (const auto which = pressed_by(timed.event); which && device_of(*which) != context_.device) {
        context_.device = device_of(*which);
        screens.relabel();
    }
    const std::optional<Command> command =
        screens.top().takes_every_key() ? std::nullopt : command_of(context_.settings.bindings, timed.event);
    if (command == Command::quit && !screens.top().ignores_quit()) context_.requests.quit = true;
    else if (command == Command::full_screen) context_.settings.full_screen = !context_.settings.full_screen;
    else if (command == Command::screenshot) context_.requests.screenshot = true;
    else if (const auto* dropped = std::get_if<FilesDropped>(&timed.event)) take_drop(*dropped, timed.time);
    else screens.handle(timed);
}

void App::follow_devices(const Frame& frame) {
    ScreenStack& screens = context_.screens;
    context_.monitors.assign(frame.monitors.begin(), frame.monitors.end());
    context_.joysticks.assign(frame.joysticks.begin(), frame.joysticks.end());
    if (std::exchange(label_changes_, frame.label_changes) != frame.label_changes) screens.relabel();

    const NewPads::Changes pads = new_pads_.update(frame.joysticks);
    for (const std::string& name : pads.plugged)
        context_.requests.notices.push_back(
            {"New gamepad: " + name + ". Press a button on it to set it up", Severity::warning});
    if (!pads.pressed || screens.empty() || is_on_top<PadSetupScreen>(screens)) return;
    screens.handle({frame.time, FocusChanged{false}});  // A game pauses, and so is not running when the dialog closes.
    screens.push(std::make_unique<PadSetupScreen>(context_));
    screens.settle(frame.time);
}

void App::apply_settings() {
    const Settings& settings = applied_ = context_.settings;
    apply_look(settings, context_.view_style);
    context_.sounds.set_volumes(static_cast<float>(settings.effects_percent) / 100,
                                static_cast<float>(settings.music_percent) / 100);
    context_.screens.relabel();
}

void App::take_drop(const FilesDropped& dropped, Milliseconds now) {
    const std::optional<DroppedFile> chosen = file_to_open(dropped);
    if (!chosen) return;
    if (chosen->file.extension() == ".replay") watch_dropped(chosen->file, now);
    else context_.art.take_dropped(chosen->file);
    if (!chosen->note.empty()) context_.notify(chosen->note);
}

void App::watch_dropped(const std::filesystem::path& file, Milliseconds now) {
    ScreenStack& screens = context_.screens;
    if (screens.runs_when_covered()) {
        context_.notify("Leave the match before you open a replay");
        return;
    }
    Result<AnyReplay> replay = load_any_replay(file);
    context_.report(replay.diagnostics());
    if (!replay) return;
    screens.handle({now, FocusChanged{false}});  // A game pauses, and so is not running when the replay closes.
    if (is_on_top<ReplayScreen>(screens)) screens.pop();
    context_.open<ReplayScreen>(std::move(*replay));
    screens.settle(now);
}

void App::follow_art(Milliseconds now) {
    const Scope scope{"reload"};
    // The views released the old art in the previous frame.
    if (!retired_.empty())
        freeing_ = std::async(std::launch::async, [old = std::exchange(retired_, {})]() mutable { old.clear(); });

    ReloadResult reloaded = context_.art.poll(context_.settings.theme);
    if (reloaded.prepared) apply_theme(std::move(*reloaded.prepared));
    else if (reloaded.restyled) context_.view_style.restyle();

    context_.report(reloaded.notices);
    context_.log(reloaded.new_errors);
    if (reloaded.errors) art_card_.set_errors(*reloaded.errors);
    if (reloaded.notes) {
        art_card_.show_notes(context_.theme.name, *reloaded.notes, now);
        context_.requests.notes = std::move(*reloaded.notes);
    }
    if (!reloaded.installed.empty()) context_.notify(reloaded.installed);
    if (reloaded.new_rules) context_.notify("The mode's new rules apply from the next game");
    art_card_.update(now);
}

void App::apply_theme(PreparedTheme prepared) {
    const bool recolored = !backdrop_.has_city() || prepared.theme->colors != context_.theme.colors;
    retired_.push_back(std::make_shared<Theme>(std::exchange(context_.theme, *prepared.theme)));
    retired_.push_back(context_.view_style.theme_changed(prepared.art));
    if (prepared.city && recolored) backdrop_.recolor(*prepared.city);
    retired_.push_back(std::make_shared<PreparedTheme>(std::move(prepared)));
    context_.sounds.use(context_.theme);
    draw_error_.reset();
    apply_settings();
}

}  // namespace skewfall::game
