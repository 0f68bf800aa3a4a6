#pragma once

#include <functional>

#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

/// A window system can take the focus and return it at once, as when a window opens or goes full screen. A pause for so
/// short a loss of focus ends by itself.
inline constexpr Milliseconds focus_flicker{100};

/// The ways to leave a game. Each closes the necessary screens.
struct GameExits {
    std::function<void()> restart;
    std::function<void()> leave;  ///< Goes to the title screen.
    std::function<void()> end;    ///< Ends and scores the game now. Empty if the mode has a goal.
    bool leaving_keeps = true;
};

/// A menu and the table of keys, over a paused game.
class PauseScreen final : public MenuScreen {
public:
    /// `mode` must outlive it.
    PauseScreen(Context& context, const rules::Mode& mode, GameExits exits)
        : MenuScreen{context}, mode_{mode}, exits_{std::move(exits)} {}

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override { context().screens.pop(); }

    const rules::Mode& mode_;
    GameExits exits_;
    std::vector<Hint> hints_;
};

}  // namespace skewfall::game
