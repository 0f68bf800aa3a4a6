#include <set>

#include <game/bot/beam/tiling.hpp>
#include <game/bot/perfect_clear.hpp>

#include "player.hpp"
#include "versus_cases.hpp"

namespace skewfall::rules {

namespace {

Mode quarter_turn_mode(bool hold = true) { return with_rotation({.hold = hold}, {.half_turns = false}); }

ClearPuzzle clear_puzzle(const Mode& mode, const std::vector<std::string>& rows, std::string_view queue, int height) {
    ClearPuzzle puzzle{.board = drawn(mode, rows), .rows = height};
    for (const char name : queue) puzzle.queue.push_back(figure_called(mode, name));
    return puzzle;
}

/// Every queue of a pattern such as `I,*p4`.
std::set<std::string> queues_of(const std::string& pattern) {
    const std::string first = pattern.substr(0, pattern.find('*') > 0 ? 1 : 0);
    std::set<std::string> queues;
    std::string bag = "IJLOSTZ";
    do queues.insert(first + bag.substr(0, static_cast<std::size_t>(pattern.back() - '0')));
    while (std::ranges::next_permutation(bag).found);
    return queues;
}

}  // namespace

TEST_CASE("the solver agrees with solution-finder on every queue") {
    for (const Json& given : versus_cases("pc_cases.jsonl")) {
        const Mode mode = quarter_turn_mode(given["hold"]);
        std::vector<std::string> rows = given["field"];
        for (std::string& row : rows) std::ranges::replace(row, 'X', '#');
        std::set<std::string> failing;
        for (const std::string& queue : queues_of(given["pattern"]))
            if (find_perfect_clear(mode, clear_puzzle(mode, rows, queue, given["lines"])).kind !=
                ClearAnswer::Kind::solved)
                failing.insert(queue);
        INFO(given["name"]);
        CHECK(failing == given["failing"].get<std::set<std::string>>());
    }
}

TEST_CASE("a cover may skip a row, and uses each piece once") {
    const Mode mode = quarter_turn_mode();
    std::vector<beam::Shape> shapes;
    shapes.reserve(mode.figures.size());
    for (std::size_t figure = 0; figure < mode.figures.size(); ++figure)
        shapes.emplace_back(mode, static_cast<FigureIndex>(figure));
    beam::Tiling tiling{shapes};
    const auto can_fill = [&](const std::vector<std::string>& rows, std::string_view pieces) {
        beam::Tiling::Stock stock;
        for (const char letter : pieces) stock.add(figure_called(mode, letter));
        const int height = static_cast<int>(rows.size());
        return tiling.can_fill(beam::field_of(clear_puzzle(mode, rows, "", height).board), height, stock);
    };
    const std::vector<std::string> split{"..########", "######....", "..########"};
    CHECK(can_fill(split, "OI"));
    CHECK_FALSE(can_fill(split, "OOTJLSZ"));
    CHECK(can_fill({"######....", "######...."}, "JJ"));
    CHECK_FALSE(can_fill({"######....", "######...."}, "IOTJLSZ"));
}

TEST_CASE("the solver takes the fewest rows, and holds only where it may") {
    const Mode mode = quarter_turn_mode();
    CHECK(find_perfect_clear(mode, clear_puzzle(mode, {}, "OOOOOIIIII", 4)).moves.size() == 5);

    ClearPuzzle puzzle = clear_puzzle(mode, {"######...."}, "S", 1);
    puzzle.held = figure_called(mode, 'I');
    CHECK(find_perfect_clear(mode, puzzle).moves.at(0).hold);
    puzzle.hold_spent = true;
    CHECK(find_perfect_clear(mode, puzzle).kind == ClearAnswer::Kind::impossible);

    std::stop_source stop;  // NOLINT(misc-const-correctness): only libstdc++ can stop a const one.
    stop.request_stop();
    CHECK(find_perfect_clear(mode, puzzle, stop.get_token()).kind == ClearAnswer::Kind::gave_up);
}

}  // namespace skewfall::rules
