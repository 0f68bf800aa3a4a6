#pragma once

#include <optional>
#include <span>

#include <game/bot/planner.hpp>
#include <game/bot/strategy.hpp>

namespace skewfall::rules {

/// The bot's delays. It shortens them when gravity leaves no time. The defaults are easy to watch.
struct BotPace {
    Milliseconds think{170};   ///< From a spawn to the first press.
    Milliseconds press{75};    ///< Between presses.
    Milliseconds settle{110};  ///< From lining a piece up to dropping it.
    Milliseconds piece{0};     ///< The least from a spawn to the drop. Gravity does not shorten it.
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
    [[nodiscard]] std::optional<Input> act(const Game& game) { return act(game, std::span<const Choice>{}); }

    /// Where someone else would put the piece in play, best first. Nothing while they are still thinking.
    using Advice = std::optional<std::span<const Choice>>;

    /// The same, but it waits for `advice`, and chooses for itself only if it can reach none of those places.
    /// Following advice allocates.
    [[nodiscard]] std::optional<Input> act(const Game& game, Advice advice);

    void set_pace(BotPace pace) { pace_ = pace; }

private:
    struct Task {
        int pieces = -1;  ///< `Tally::pieces` when it began.
        Milliseconds ready{0};
        Milliseconds earliest_drop{0};
        std::optional<Piece> target;
        std::optional<Spin> spin;  ///< With none, any will do.
        int presses_left = 0;      ///< At 0, the piece is dropped wherever it is.
        bool route_done = false;   ///< Whether the latest press was the last of its route.
        bool lined_up = false;
    };

    [[nodiscard]] std::optional<Input> decide(const Game& game, Advice advice);
    /// Sets the task's target, and returns whether it is for the piece that holding brings in.
    [[nodiscard]] bool aim(const Game& game, std::span<const Choice> choices);
    [[nodiscard]] std::optional<Action> steer(const Game& game, std::span<const Choice> choices);
    [[nodiscard]] std::optional<Action> drop(const Game& game);

    BotPace pace_;
    MoveGenerator moves_;
    Planner planner_;
    Task task_;
    std::optional<Action> down_;  ///< The one key that it is pressing.
    std::optional<int> fall_to_;  ///< If `down_` is a soft drop, the row at which to release it.
    Milliseconds due_{0};
};

}  // namespace skewfall::rules
