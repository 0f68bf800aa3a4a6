#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>

#include <game/bot/beam/search.hpp>
#include <game/bot/level.hpp>
#include <game/bot/planner.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules {
namespace {

/// Each beats the one two below it in about 19 duels of 20, or more.
constexpr std::array<Level, best_level> all_levels{{
    // Technique, holds, depth, nodes, slips, time, care.
    {Technique::flat, false, 1, 50, 180, Milliseconds{2500}, 0},
    {Technique::flat, false, 1, 50, 120, Milliseconds{1800}, 5},
    {Technique::flat, false, 1, 50, 75, Milliseconds{1400}, 30},
    {Technique::flat, false, 1, 50, 45, Milliseconds{1100}},
    {Technique::flat, false, 2, 300, 40, Milliseconds{900}},
    {Technique::quads, true, 2, 300, 25, Milliseconds{750}},
    {Technique::spins, true, 2, 400, 3, Milliseconds{620}},
    {Technique::spins, true, 3, 400, 0, Milliseconds{500}},
    {Technique::spins, true, 6, 10'000, 0, Milliseconds{400}},
    {Technique::spins, true, 7, 170'000, 0, Milliseconds{300}},
}};

/// Puts first the best choice that is one column from the first, as when a key is pressed once too often.
void slip(std::vector<Choice>& choices) {
    const Choice aim = choices.front();
    const auto beside = std::ranges::find_if(choices, [&aim](const Choice& choice) {
        return choice.hold == aim.hold && choice.target.orientation == aim.target.orientation &&
               std::abs(choice.target.position.x - aim.target.position.x) == 1;
    });
    if (beside != choices.end()) std::rotate(choices.begin(), beside, beside + 1);
}

class SearchStrategy final : public Strategy {
public:
    SearchStrategy(const Mode& mode, const Level& level, std::optional<Milliseconds> think)
        : search_{mode, level, beam::trained_network()}, slip_permille_{level.slip_permille}, think_{think} {}

    std::vector<Choice> choose(const Situation& situation, const std::stop_token& stop) override {
        std::vector<Choice> choices = search_.run(situation, think_, stop);
        Random chance{beam::field_of(situation.board).hash() + static_cast<Seed>(situation.tally.pieces)};
        if (!choices.empty() && static_cast<int>(chance.below(1000)) < slip_permille_) slip(choices);
        return choices;
    }

private:
    beam::Search search_;
    int slip_permille_;
    std::optional<Milliseconds> think_;
};

/// Plays any mode, alike at every level.
class PlannerStrategy final : public Strategy {
public:
    explicit PlannerStrategy(const Mode& mode) : mode_{mode}, moves_{mode}, planner_{mode} {}

    std::vector<Choice> choose(const Situation& situation, const std::stop_token&) override {
        const Plan plan = planner_.choose(
            {mode_, situation.board, situation.piece, situation.held, situation.can_hold, situation.previews}, moves_);
        return {{.hold = plan.hold, .target = plan.target}};
    }

private:
    Mode mode_;
    MoveGenerator moves_;
    Planner planner_;
};

}  // namespace

const Level& level_at(int level) {
    assert(level >= 1 && level <= best_level && "level_at: expected a level from 1 to best_level");
    return all_levels[static_cast<std::size_t>(level - 1)];
}

std::unique_ptr<Strategy> make_strategy(const Mode& mode, int level, std::optional<Milliseconds> think) {
    if (beam::can_search(mode)) return std::make_unique<SearchStrategy>(mode, level_at(level), think);
    return std::make_unique<PlannerStrategy>(mode);
}

}  // namespace skewfall::rules
