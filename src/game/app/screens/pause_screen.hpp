#pragma once

#include <functional>

#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

/// A window system can take the focus and hand it straight back, as a window opens or fills the screen. If that is
/// what paused the game, the player never left it.
inline constexpr Milliseconds focus_flicker{100};

/// Ways out of a game. Each closes the screens that it must.
struct GameExits {
    std::function<void()> restart;
    std::function<void()> leave;  ///< For the title.
    std::function<void()> end;    ///< Counts the game as it stands. Empty if it has a goal to reach.
    bool leaving_keeps = true;
};

/// A menu and the table of keys, over a game that waits.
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
