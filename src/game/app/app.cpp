#include <utility>

#include <skewfall/core/scope.hpp>

#include <game/app/app.hpp>
#include <game/app/catalogue.hpp>

namespace skewfall::game {

App::App(Theme theme, KeyNamer key_namer, Places places, Settings settings)
    : context_{.theme = std::move(theme),
               .key_namer = std::move(key_namer),
               .places = std::move(places),
               .settings = std::move(settings)},
      theme_name_{context_.settings.theme} {
    context_.held.reserve(switch_count);
    context_.sounds.use(context_.theme);
    apply_settings();
}

Requests App::update(const Frame& frame) {
    ScreenStack& screens = context_.screens;
    {
        const Scope scope{"input"};
        screens.settle(frame.events.empty() ? frame.time : frame.events.front().time);
        for (const TimedEvent& timed : frame.events) hand_out(timed);
    }
    if (context_.settings != applied_) apply_settings();
    follow_theme();
    screens.update(frame.time);
    context_.report(context_.archive.poll());
    show_notices(frame.time);

    const Milliseconds step = frame.time - std::exchange(last_frame_, frame.time);
    if (moving_) backdrop_time_ += step;
    moving_ = !screens.empty() && screens.top().animating(frame.time);
    idle_ = !moving_ && notices_.empty() && !coming_theme_.valid() && !context_.archive.busy();
    if (screens.empty()) context_.requests.quit = true;
    return std::exchange(context_.requests, {});
}

DrawStats App::draw(Painter& painter, const Frame& frame) {
    const Scope scope{"draw"};
    painter.begin(frame.size);
    backdrop_.draw(painter, backdrop_time_);
    context_.screens.draw(painter, frame.time);
    notices_.draw(painter, context_.theme.colors, frame.time);
    return painter.finish();
}

std::vector<Diagnostic> App::close() {
    context_.screens.clear();
    context_.screens.settle(last_frame_);
    context_.report(context_.archive.flush());
    return std::exchange(context_.requests.problems, {});
}

void App::hand_out(const TimedEvent& timed) {
    ScreenStack& screens = context_.screens;
    if (screens.empty() || context_.requests.quit) return;
    if (const auto which = pressed_by(timed.event); which && device_of(*which) != context_.device) {
        context_.device = device_of(*which);
        screens.relabel();
    }
    const std::optional<Command> command =
        screens.top().takes_every_key() ? std::nullopt : command_of(context_.settings.bindings, timed.event);
    if (command == Command::quit) context_.requests.quit = true;
    else if (command == Command::full_screen) context_.settings.full_screen = !context_.settings.full_screen;
    else if (command == Command::screenshot) context_.requests.screenshot = true;
    else screens.handle(timed);
    track_switches(timed);
}

void App::track_switches(const TimedEvent& timed) {
    const std::optional<SwitchChange> change = switch_change(timed.event);
    if (!change) return;
    std::erase(context_.held, change->which);
    if (change->pressed) context_.held.push_back(change->which);
}

void App::apply_settings() {
    const Settings& settings = applied_ = context_.settings;
    context_.stage.projection = settings.projection(context_.theme.cabinet);
    context_.stage.reduced_motion = settings.reduced_motion;
    context_.sounds.set_volumes(static_cast<float>(settings.effects_percent) / 100,
                                static_cast<float>(settings.music_percent) / 100);
    context_.screens.relabel();
}

void App::follow_theme() {
    if (!coming_theme_.valid()) {
        if (context_.settings.theme == theme_name_) return;
        coming_name_ = context_.settings.theme;
        coming_theme_ = std::async(std::launch::async, load_named_theme, context_.places.share, coming_name_);
    }
    if (coming_theme_.wait_for(Milliseconds{0}) != std::future_status::ready) return;
    Result<Theme> theme = coming_theme_.get();
    context_.report(theme.diagnostics());
    if (!theme) {
        if (context_.settings.theme == coming_name_) context_.settings.theme = theme_name_;
        return;
    }
    theme_name_ = coming_name_;
    context_.theme = std::move(theme).value();
    context_.stage.theme_changed();
    context_.sounds.use(context_.theme);
    apply_settings();
}

void App::show_notices(Milliseconds now) {
    for (Notice& notice : std::exchange(context_.requests.notices, {})) notices_.post(std::move(notice), now);
    notices_.update(now);
}

}  // namespace skewfall::game
