// The versus bot's own model of the game, against the rules.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <game/bot/beam/features.hpp>
#include <game/bot/beam/placements.hpp>
#include <game/bot/duel.hpp>
#include <game/bot/level.hpp>
#include <game/bot/playable.hpp>
#include <game/rules/movement.hpp>

#include "player.hpp"

namespace skewfall::rules {
namespace {

using BestSpins = std::map<CellList, Spin>;

/// Ragged columns of up to `height` rows, with many overhangs.
Board ragged_board(const Mode& mode, int height, Random& random) {
    Board board{mode};
    for (int x = 0; x < mode.columns; ++x)
        for (int y = height - 1 - static_cast<int>(random.below(5)); y >= 0; --y)
            if (random.below(100) < 55) board.set({x, y}, {0});
    return board;
}

BestSpins spins_by_the_rules(const Board& board, const Figure& figure, const Piece& from, Spin wedged) {
    BestSpins found;
    std::set<std::tuple<Orientation, int, int>> seen;
    std::vector<Piece> waiting;
    const auto arrive = [&](const Piece& piece, Spin spin) {
        if (!moved(board, figure, piece, {0, -1})) {
            Spin& best = found[sorted_cells(figure, piece)];
            best = std::max(best, spin);
        }
        if (seen.emplace(piece.orientation, piece.position.x, piece.position.y).second) waiting.push_back(piece);
    };
    arrive(from, Spin::none);
    while (!waiting.empty()) {
        const Piece piece = waiting.back();
        waiting.pop_back();
        for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
            if (const auto next = moved(board, figure, piece, step)) arrive(*next, Spin::none);
        for (const Turn turn : turns)
            if (const auto rotation = turned(board, figure, piece, turn))
                arrive(rotation->piece, spin_of(board, figure, *rotation, wedged));
    }
    return found;
}

BestSpins spins_by_the_search(const Mode& mode, const Board& board, const Piece& from, Spin wedged) {
    const beam::Shape shape{mode, from.figure};
    std::vector<beam::Placement> placements;
    find_placements(beam::field_of(board), board.height(), shape, shape.placement_of(from), wedged, placements);
    BestSpins found;
    for (const beam::Placement& placement : placements)
        found[sorted_cells(mode.figures[from.figure], shape.piece_at(placement))] = placement.spin;
    CHECK(found.size() == placements.size());
    return found;
}

/// Plays as a level does, and checks each situation against what was forecast for it.
class ForecastChecker final : public Strategy {
public:
    ForecastChecker(const Mode& mode, int level) : player_{make_strategy(mode, level)}, forecast_{mode} {}

    std::vector<Choice> choose(const Situation& situation, const std::stop_token& stop) override {
        if (expected_) check(situation);
        before_ = situation.tally;
        std::vector<Choice> choices = player_->choose(situation, stop);
        expected_.reset();
        if (choices.empty()) return choices;
        expected_ = forecast_.start(situation, true);
        const Choice& choice = choices.front();
        const std::optional<beam::Option> option = forecast_.option(*expected_, choice.hold == expected_->holding);
        REQUIRE(option);
        beam::Placement placement = option->shape->placement_of(choice.target);
        placement.spin = choice.spin;
        CHECK(forecast_.play(*expected_, *option, placement));
        return choices;
    }

    int risen = 0;
    int cancelled = 0;
    int dug = 0;

private:
    void check(const Situation& situation) {
        const Tally& tally = situation.tally;
        const beam::Node actual = forecast_.start(situation, true);
        for (int x = 0; x < beam::field_columns; ++x)
            CHECK(actual.field.columns[x] >> expected_->risen == expected_->field.columns[x]);
        CHECK(actual.spare == expected_->spare);
        CHECK(std::tie(actual.chain, actual.streak, actual.sent) ==
              std::tie(expected_->chain, expected_->streak, expected_->sent));
        CHECK(actual.waiting == expected_->waiting + tally.received - before_.received);
        if (forecast_.mode().attack.surge == 0)
            CHECK((tally.attack - before_.attack) * beam::line_value == expected_->earned);
        dug = tally.garbage;
        risen += expected_->risen;
        cancelled = static_cast<int>(tally.attack - tally.sent);
    }

    std::unique_ptr<Strategy> player_;
    beam::Forecast forecast_;
    std::optional<beam::Node> expected_;
    Tally before_;
};

}  // namespace

TEST_CASE("the search finds the placements and spins that the rules allow") {
    const RotationSystem system = GENERATE(RotationSystem::srs, RotationSystem::srs_plus, RotationSystem::nes);
    const Mode mode = with_rotation({.figures = tetrominoes(system)}, {.srs_plus = system == RotationSystem::srs_plus,
                                                                       .half_turns = system == RotationSystem::srs});
    REQUIRE(beam::can_search(mode));
    Random random{static_cast<Seed>(system)};
    std::set<Spin> scored;
    for (int trial = 0; trial < 210; ++trial) {
        const Board board = ragged_board(mode, trial % 23, random);
        const auto figure = static_cast<FigureIndex>(trial % 2 == 0 ? figure_called(mode, 'T') : trial % 7);
        const auto wedged = static_cast<Spin>(trial % 3);
        const std::optional<Piece> from = entering(mode, board, figure);
        if (!from) continue;
        CAPTURE(system, trial);
        const BestSpins expected = spins_by_the_rules(board, mode.figures[figure], *from, wedged);
        CHECK(spins_by_the_search(mode, board, *from, wedged) == expected);
        for (const auto& [cells, spin] : expected) scored.insert(spin);
    }
    CHECK(scored.size() == 3);
}

TEST_CASE("the search forecasts clears, attacks, cancelling and rising garbage as a duel plays them") {
    using Case = std::pair<std::string_view, bool>;
    const auto [table, bombs] =
        GENERATE(Case{"chain", false}, Case{"surge", false}, Case{"classic", false}, Case{"chain", true});
    Mode mode = duel_mode(attack_table_called(table).value());
    if (table == "classic") mode.incoming = {.delay = 800ms, .cap = 3, .clears_block = false};
    if (bombs) mode.specials = {{.garbage_percent = 100, .plugs_hole = true}};
    ForecastChecker first{mode, 7};
    ForecastChecker second{mode, 8};
    const DuelResult result = play_duel(mode, first, second, {.most_pieces = 70});
    CHECK(!result.sides[0].forfeit);
    CHECK(!result.sides[1].forfeit);
    CHECK(first.risen + second.risen > 0);
    CHECK(first.cancelled + second.cancelled > 0);
    CHECK(first.dug + second.dug > 0);
}

TEST_CASE("the features of any board are ones that the network has") {
    const Mode mode;
    Random random{1};
    for (int trial = 0; trial < 400; ++trial) {
        const beam::Node node{.field = beam::field_of(ragged_board(mode, trial % 41, random)),
                              .chain = trial - 1,
                              .streak = trial,
                              .waiting = trial,
                              .risen = trial % 30};
        const beam::Features features = features_of(node, static_cast<beam::Tactics>(trial % 4), mode.rows);
        REQUIRE(features.count <= std::ssize(features.listed));
        CHECK(std::ranges::max(features.all()) < beam::feature_count);
    }
}

}  // namespace skewfall::rules
