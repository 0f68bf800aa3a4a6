#pragma once

#include <optional>

#include <game/bot/planner.hpp>

namespace skewfall::rules {

/// The bot's delays. It shortens them when gravity leaves no time. The defaults are easy to watch.
struct BotPace {
    Milliseconds think{170};   ///< From a spawn to the first press.
    Milliseconds press{75};    ///< Between presses.
    Milliseconds settle{110};  ///< From lining a piece up to dropping it.
};

/// Plays a game as a person does: it sees the board, hold and previews, and presses and releases keys. The same game
/// gets the same presses at any frame rate. It allocates only when it is made.
///
///     while (bot.due() <= now) {
///         game.advance_to(bot.due());
///         if (const auto input = bot.act(game)) game.apply(*input);
///     }
///
/// It taps rather than holds a direction, so any handling suits it but a DAS and an ARR that are both 0.
class Bot {
public:
    explicit Bot(const Mode& mode, BotPace pace = {}) : pace_{pace}, moves_{mode}, planner_{mode} {}

    /// The game time at which to call `act` next. The maximum, once `act` has seen the game end.
    [[nodiscard]] Milliseconds due() const { return due_; }

    /// What it presses or releases at the game's present time, if anything. The game must be of the bot's mode.
    [[nodiscard]] std::optional<Input> act(const Game& game);

private:
    struct Task {
        int pieces = -1;  ///< `Tally::pieces` when it began.
        Milliseconds ready{0};
        std::optional<Piece> target;
        int presses_left = 0;  ///< At 0, the piece is dropped wherever it is.
        bool lined_up = false;
    };

    [[nodiscard]] std::optional<Input> decide(const Game& game);
    [[nodiscard]] std::optional<Action> steer(const Game& game);
    [[nodiscard]] std::optional<Action> drop(const Game& game);

    BotPace pace_;
    MoveGenerator moves_;
    Planner planner_;
    Task task_;
    std::optional<Action> down_;  ///< The one key that it is pressing.
    bool holding_ = false;        ///< Whether `down_` is a soft drop that stays down.
    Milliseconds due_{0};
};

}  // namespace skewfall::rules
