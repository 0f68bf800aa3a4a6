#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <game/bot/bot.hpp>
#include <game/bot/thinker.hpp>
#include <game/rules/round.hpp>

namespace skewfall::rules {

/// Plays one board of a match in real time. A strategy chooses, on another thread, and keys are pressed at a person's
/// pace. No call waits for the strategy. Times are the round's, so a pause needs no call.
///
///     while (opponent.due() <= now) {
///         round.advance_to(opponent.due());
///         if (const auto step = opponent.act(round, board)) round.apply(board, *step);
///     }
class Opponent {
public:
    /// What its `Entrant` should have, with the default `RotationChoice`.
    static constexpr Handling handling{.soft_drop_factor = 100, .drop_guard = Milliseconds{0}};

    /// It takes about `piece_time` over a piece. `seed` varies its rhythm.
    Opponent(const Mode& mode, std::unique_ptr<Strategy> strategy, Milliseconds piece_time, Seed seed = 0);

    /// Call it before each round but the first.
    void begin_round();

    /// The time at which to call `act` next. The maximum, once `act` has seen its game or the round end.
    [[nodiscard]] Milliseconds due() const { return done_ ? Milliseconds::max() : keys_.due(); }

    /// What it does at its board's present time, if anything: an `Input`, or `Resign` if it forfeits.
    [[nodiscard]] std::optional<Step> act(const Round& round, std::size_t board);

    /// Whether it is waiting for its strategy.
    [[nodiscard]] bool thinking() const { return thinker_.busy(); }

    /// Why it cannot play on, as a clause for the player: "it did not answer within 5 s". It then resigns every round.
    [[nodiscard]] std::optional<std::string> forfeit() const { return thinker_.failure(); }

private:
    [[nodiscard]] BotPace next_pace();

    Mode mode_;
    Milliseconds piece_time_;
    Random rhythm_;
    Bot keys_;
    bool done_ = false;
    int asked_at_ = -1;  ///< `Tally::pieces` at the latest question.
    std::optional<std::vector<Choice>> choices_;
    Thinker thinker_;
};

}  // namespace skewfall::rules
