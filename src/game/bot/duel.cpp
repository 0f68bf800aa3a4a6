#include <future>

#include <game/bot/duel.hpp>
#include <game/bot/playable.hpp>
#include <game/rules/round.hpp>

namespace skewfall::rules {
namespace {

constexpr Milliseconds duel_turn_time{500};

/// One side of a duel.
class Duellist {
public:
    Duellist(Round& round, std::size_t board, Strategy& strategy)
        : round_{&round}, board_{board}, strategy_{&strategy}, moves_{game().mode()} {}

    /// It only reads the round, so both sides may choose at once.
    void choose() {
        const Situation situation = situation_of(game(), duel_turn_time);
        try {
            const std::vector<Choice> choices = strategy_->choose(situation, {});
            choice_ = first_playable(game().mode(), situation, choices, moves_);
            if (!choice_ && !choices.empty()) forfeit_ = "it chose a move that cannot be played";
        } catch (const Forfeit& reason) {
            forfeit_ = reason.what();
        }
    }

    /// With no choice, every move loses, and the piece is dropped where it is.
    void play() {
        if (forfeit_) round_->apply(board_, Resign{});
        else if (choice_) steer(*choice_);
        tap(Action::hard_drop);
    }

    [[nodiscard]] DuelSide outcome() const { return {game().tally().pieces, game().tally().attack, forfeit_}; }

private:
    [[nodiscard]] const Game& game() const { return round_->game(board_); }

    void tap(Action action) {
        round_->apply(board_, Input{action, true});
        round_->apply(board_, Input{action, false});
    }

    void steer(const Choice& choice) {
        if (choice.hold) tap(Action::hold);
        const Figure& figure = game().mode().figures[choice.target.figure];
        const Route route =
            moves_.route(game().board(), figure, game().piece().value(), choice.target, choice.spin).value();
        for (const RouteStep& step : route) {
            const Action action = action_for(step.move);
            const int rows = game().piece().value().position.y - step.piece.position.y;
            for (int taps = action == Action::soft_drop ? rows : 1; taps > 0; --taps) tap(action);
        }
    }

    Round* round_;
    std::size_t board_;
    Strategy* strategy_;
    MoveGenerator moves_;
    std::optional<Choice> choice_;
    std::optional<std::string> forfeit_;
};

}  // namespace

Mode duel_mode(const AttackTable& attack) {
    return {.name = "Duel",
            .gravity = {Microseconds{0}},
            .lines_per_level = 0,
            .lock_delay = max_delay,
            .lock_resets = max_count,
            .clear_pause = Milliseconds{0},
            .attack = attack,
            .match = MatchRules{.overtime = {.attack_growth = 0, .gravity_growth = 0}}};
}

DuelResult play_duel(const Mode& mode, Strategy& first, Strategy& second, const DuelOptions& options) {
    Round round{mode, std::array<Entrant, 2>{}, options.seed, Delivery::at_once};
    std::array sides{Duellist{round, 0, first}, Duellist{round, 1, second}};
    const std::launch launch = options.think_together ? std::launch::async : std::launch::deferred;
    for (int turn = 0; turn < options.most_pieces && !round.verdict(); ++turn) {
        std::future<void> second_choice = std::async(launch, [&sides] { sides[1].choose(); });
        sides[0].choose();
        second_choice.get();
        round.advance_to(round.time() + duel_turn_time);
        for (Duellist& side : sides) side.play();
        round.advance_to(round.time() + Milliseconds{1});  // Delivers the attacks, so that the next choices see them.
        round.clear_events();
    }
    return {round.verdict().value_or(Verdict{}).winner, {sides[0].outcome(), sides[1].outcome()}};
}

}  // namespace skewfall::rules
