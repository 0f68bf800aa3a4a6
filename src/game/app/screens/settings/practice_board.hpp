#pragma once

#include <game/app/context.hpp>
#include <game/board/game_view.hpp>
#include <game/input/held_keys.hpp>

namespace skewfall::game {

/// A small game that applies every change of the settings at once. Until the player takes over, it demonstrates the
/// handling with scripted key presses. It is never saved.
class PracticeBoard {
public:
    explicit PracticeBoard(Context& context);

    void set_played(bool played);
    [[nodiscard]] bool played() const { return played_; }

    /// Gives a player's keys to the game.
    void handle(const WindowEvent& event);
    void run_for(Milliseconds time);
    void update(bool heard);
    void draw(Painter& painter, const CanvasRect& area);

    [[nodiscard]] const rules::Game& game() const { return game_; }

private:
    [[nodiscard]] rules::Game new_game() const;
    void restart();
    void demonstrate_until(Milliseconds end);

    Context& context_;
    GameFile file_;
    rules::RotationChoice rotation_;
    rules::Seed seed_ = 0;
    rules::Game game_;
    GameView view_;
    HeldKeys keys_;
    bool played_ = false;
    std::size_t steps_shown_ = 0;
    Milliseconds next_step_{0};
};

}  // namespace skewfall::game
