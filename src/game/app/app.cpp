#include <utility>

#include <skewfall/core/scope.hpp>

#include <game/app/app.hpp>

namespace skewfall::game {

void App::hand_out_events(const Frame& frame) {
    const Scope scope{"input"};
    ScreenStack& screens = context_.screens;
    Requests& requests = context_.requests;
    screens.settle(frame.events.empty() ? frame.time : frame.events.front().time);
    for (const TimedEvent& timed : frame.events) {
        const std::optional<Command> command = command_of(context_.settings.bindings, timed.event);
        if (!screens.empty() && screens.top().takes_every_key()) screens.handle(timed);
        else if (command == Command::quit) requests.quit = true;
        else if (command == Command::full_screen) requests.toggle_full_screen = !requests.toggle_full_screen;
        else if (command == Command::screenshot) requests.screenshot = true;
        else screens.handle(timed);
    }
}

Requests App::update(const Frame& frame) {
    ScreenStack& screens = context_.screens;
    Requests& requests = context_.requests;
    hand_out_events(frame);
    screens.update(frame.time);
    if (screens.empty()) requests.quit = true;
    return std::exchange(requests, {});
}

DrawStats App::draw(Painter& painter, const Frame& frame) {
    const Scope scope{"draw"};
    painter.begin(frame.size);
    backdrop_.draw(painter, frame.time);
    context_.screens.draw(painter, frame.time);
    draw_notice(painter, context_.theme.colors, notice_, frame.time);
    return painter.finish();
}

}  // namespace skewfall::game
