#pragma once

#include <game/app/app.hpp>
#include <game/app/screens/play_screen.hpp>

#include "fixtures.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {

/// The game with no window, and a player at its keyboard.
struct RunningApp {
    Scratch home;
    game::App app;
    const game::PlayScreen* first_screen = nullptr;  ///< Gone after a restart.
    Frame frame{.size = {640, 360}};

    explicit RunningApp(game::GameFile file = file_of({}), game::Theme theme = shipped_theme())
        : app{std::move(theme), [](Key) { return "K"; }, {.share = source_path(""), .data = home.path()}} {
        first_screen = &open<game::PlayScreen>(game::GameChoice{std::make_shared<game::GameFile>(std::move(file)), 5});
    }

    /// Closes every screen, and opens this one.
    template <class Kind, class... Values> Kind& open(Values&&... values) {
        auto screen = std::make_unique<Kind>(app.context(), std::forward<Values>(values)...);
        Kind& opened = *screen;
        app.context().screens.clear();
        app.context().screens.push(std::move(screen));
        app.update(frame);
        return opened;
    }

    /// Null if the top screen is of another kind.
    template <class Kind> [[nodiscard]] const Kind* top() {
        return dynamic_cast<const Kind*>(&app.context().screens.top());
    }

    [[nodiscard]] const game::Session& session() const { return first_screen->session(); }
    [[nodiscard]] const rules::Game& game() const { return session().game(); }

    game::Requests frame_at(Milliseconds time, std::span<const TimedEvent> events = {}) {
        frame.time = time;
        return app.update({.size = frame.size, .time = time, .events = events});
    }

    game::Requests send(const WindowEvent& event) { return frame_at(frame.time, {{{frame.time, event}}}); }
    game::Requests press(Key key) { return send(KeyChanged{key, true}); }
    void release(Key key) { send(KeyChanged{key, false}); }
    void wait(Milliseconds time) { frame_at(frame.time + time); }

    game::Requests tap(Key key) {
        const game::Requests requests = press(key);
        release(key);
        return requests;
    }
};

}  // namespace skewfall::test
