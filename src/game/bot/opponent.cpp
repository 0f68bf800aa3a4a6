#include <algorithm>
#include <utility>

#include <game/bot/opponent.hpp>
#include <game/bot/playable.hpp>

namespace skewfall::rules {

Opponent::Opponent(const Mode& mode, std::unique_ptr<Strategy> strategy, Milliseconds piece_time, Seed seed)
    : mode_{mode}, piece_time_{piece_time}, rhythm_{seed}, keys_{mode}, thinker_{std::move(strategy)} {}

void Opponent::begin_round() {
    keys_ = Bot{mode_};
    done_ = false;
    asked_at_ = -1;
}

std::optional<Step> Opponent::act(const Round& round, std::size_t board) {
    const Game& game = round.game(board);
    done_ = game.ending() || round.verdict();
    if (done_) return std::nullopt;
    done_ = forfeit().has_value();
    if (done_) return Resign{};

    if (game.piece() && asked_at_ != game.tally().pieces) {
        asked_at_ = game.tally().pieces;
        choices_.reset();
        thinker_.ask(situation_of(round.game(board), piece_time_));
        keys_.set_pace(next_pace());
    }
    if (!choices_) choices_ = thinker_.take_answer();
    const std::optional<Input> input = keys_.act(game, choices_ ? Bot::Advice{*choices_} : std::nullopt);
    return input ? std::optional<Step>{*input} : std::nullopt;
}

/// A slow person is slow to decide, and then presses keys almost as quickly as anyone.
BotPace Opponent::next_pace() {
    constexpr Milliseconds slowest_press{170};
    constexpr int usual_presses = 5;
    const Milliseconds piece = piece_time_ * (70 + static_cast<int>(rhythm_.below(61))) / 100;
    const Milliseconds press = std::min(piece / 9, slowest_press);
    return {.think = piece - press * (usual_presses + 1), .press = press, .settle = Milliseconds{0}, .piece = piece};
}

}  // namespace skewfall::rules
