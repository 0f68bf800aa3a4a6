#include <stop_token>
#include <string>
#include <vector>

#include <game/bot/beam/shape.hpp>
#include <game/bot/duel.hpp>
#include <game/bot/level.hpp>
#include <game/bot/playable.hpp>

#include "player.hpp"

namespace skewfall::rules {
namespace {

Choice best_choice(const Game& game, int level) {
    const std::vector<Choice> choices = make_strategy(game.mode(), level)->choose(situation_of(game), {});
    REQUIRE(!choices.empty());
    return choices.front();
}

bool choices_are_playable(const Game& game, const std::vector<Choice>& choices) {
    MoveGenerator moves{game.mode()};
    return !choices.empty() && std::ranges::all_of(choices, [&](const Choice& choice) {
        return first_playable(game.mode(), situation_of(game), {&choice, 1}, moves) == choice;
    });
}

}  // namespace

TEST_CASE("each level is faster than the one below") {
    for (int level = 2; level <= best_level; ++level)
        CHECK(level_at(level).piece_time < level_at(level - 1).piece_time);
}

TEST_CASE("a high level spins into a slot that a low level does not see") {
    const Player player{"TTOSZJ", {"####......", "###...####", "####.#####"}, {.hold = false}};
    CHECK(best_choice(player.game, 8).spin == Spin::full);
    for (int level = 1; level <= 6; ++level) CHECK(best_choice(player.game, level).spin == Spin::none);
}

TEST_CASE("a high level cancels garbage that would end the game") {
    Player player{"OISZJL", std::vector<std::string>(13, "#########."), duel_mode({})};
    player.game.receive_garbage(8);
    const Choice choice = best_choice(player.game, 8);
    CHECK(choice.hold);
    CHECK(lowest_row(player.game.mode().figures[choice.target.figure], choice.target) == 0);
}

TEST_CASE("a level offers no choice when every move loses") {
    const Player player{"OO", std::vector<std::string>(20, "#########."), {.hold = false}};
    CHECK(make_strategy(player.game.mode(), 9)->choose(situation_of(player.game), {}).empty());
}

TEST_CASE("every level's choices can be played, in any mode") {
    const Mode mode = GENERATE(Mode{}, Mode{.previews = 0}, Mode{.hold = false}, Mode{.rows = 8, .hidden_rows = 4},
                               Mode{.figures = tetrominoes(RotationSystem::nes)}, Mode{.columns = 12});
    CHECK(beam::can_search(mode) == (mode.columns == 10));
    Player player{"TSZ", {"##..######"}, mode};
    if (GENERATE(false, true)) player.tap(Action::hold);
    for (const int level : {1, 5, 8})
        CHECK(choices_are_playable(player.game, make_strategy(mode, level)->choose(situation_of(player.game), {})));
}

TEST_CASE("a search that is stopped still has choices") {
    const Player player{"T"};
    std::stop_source source;  // NOLINT(misc-const-correctness): only libstdc++ can stop a const one.
    source.request_stop();
    const auto strategy = make_strategy(player.game.mode(), best_level, max_delay);
    CHECK(choices_are_playable(player.game, strategy->choose(situation_of(player.game), source.get_token())));
}

TEST_CASE("a duel between two levels goes the same way on every machine, and the higher one wins") {
    const Mode mode = duel_mode({});
    const DuelResult result = play_duel(mode, *make_strategy(mode, 8), *make_strategy(mode, 3), {});
    CHECK(result.winner == 0);
    CHECK(result.sides[0].pieces == 35);
    CHECK(result.sides[0].attack == 18);
}

}  // namespace skewfall::rules
