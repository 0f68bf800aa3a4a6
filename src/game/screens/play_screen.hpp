#pragma once

#include <game/app/context.hpp>
#include <game/hud/hints.hpp>
#include <game/input/held_keys.hpp>
#include <game/play/game_choice.hpp>
#include <game/play/session.hpp>
#include <game/view/game_view.hpp>

namespace skewfall::game {

/// A person playing one game. Its clock runs only while it is the top screen.
class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, GameChoice choice);

    void activate(Milliseconds now) override { session_.resume(now); }
    void deactivate(Milliseconds now) override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;

    [[nodiscard]] const Session& session() const { return session_; }

private:
    void pause(Milliseconds now);
    void restart();
    void draw_header(const Pen& pen, const Layout& layout) const;

    Context& context_;
    GameChoice choice_;
    Session session_;
    HeldKeys keys_;
    GameView view_;
    std::vector<Hint> play_hints_;
    std::vector<Hint> menu_hints_;
};

}  // namespace skewfall::game
