#pragma once

#include <functional>
#include <string>
#include <vector>

#include <game/app/screens/menu_screen.hpp>
#include <game/replay/match_replay.hpp>

namespace skewfall::game {

// The dialogs over a MatchScreen.

/// The ways to leave a match. Each closes the necessary screens.
struct MatchExits {
    std::function<void()> rematch;  ///< It leaves a match that is not over.
    std::function<void()> leave;
    bool can_pause = true;  ///< If not, other machines share the match.
};

struct PlayerHints {
    std::string name;
    std::vector<Hint> hints;
};

/// A menu and each player's keys, over a match that is paused if it can be.
class MatchMenuScreen final : public MenuScreen {
public:
    /// `players` must outlive it.
    MatchMenuScreen(Context& context, const std::vector<PlayerHints>& players, MatchExits exits)
        : MenuScreen{context}, players_{players}, exits_{std::move(exits)} {}

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override { context().screens.pop(); }

    const std::vector<PlayerHints>& players_;
    MatchExits exits_;
};

/// Who won a match, and the players' totals side by side.
class MatchResultScreen final : public MenuScreen {
public:
    /// `won_alone` is whether the winner is the only person at this machine. `status` must outlive the screen.
    MatchResultScreen(Context& context, MatchReplay replay, bool won_alone, const std::string& status, MatchExits exits)
        : MenuScreen{context},
          replay_{std::move(replay)},
          won_alone_{won_alone},
          status_{status},
          exits_{std::move(exits)} {}

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override { exits_.leave(); }
    void draw_heading(const UiPainter& ui, const CanvasRect& rect) const;
    void draw_table(const UiPainter& ui, const CanvasRect& rect) const;

    MatchReplay replay_;
    bool won_alone_;
    const std::string& status_;
    MatchExits exits_;
};

}  // namespace skewfall::game
