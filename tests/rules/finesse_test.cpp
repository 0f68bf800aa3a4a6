#include <game/rules/finesse.hpp>

#include "player.hpp"

namespace skewfall::rules {

TEST_CASE("the search finds the published finesse table") {
    // For each orientation, the fewest presses by the piece's leftmost column.
    const auto [names, table_row] = GENERATE(table<std::string, std::string>({
        {"TJL", "12101221 223212332 34323443 232123322 "},
        {"SZ", "12101221 222112322 12101221 222112322 "},
        {"I", "1210121 2222112222 1210121 2222112222 "},
        {"O", "122101221 122101221 122101221 122101221 "},
    }));
    const Mode mode;
    for (const char name : names) {
        const FigureIndex figure = figure_called(mode, name);
        std::string found;
        for (const Orientation orientation : orientations) {
            const Bounds box = bounds(mode.figures[figure], orientation);
            for (int column = 0; column + box.width() <= mode.columns; ++column)
                found += std::to_string(fewest_presses(mode, {figure, orientation, {column - box.low.x, 5}}).value());
            found += ' ';
        }
        CHECK(found == table_row);
    }
}

TEST_CASE("each press beyond the fewest is a fault, and a hold starts the count again") {
    Player player{"OTSI"};
    player.tap(Action::left, 4);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().finesse_faults == 3);

    player.tap(Action::right, 3);
    player.tap(Action::hold);
    player.tap(Action::turn_half);
    player.tap(Action::hard_drop);
    CHECK(player.all<Locked>().back().finesse_faults == 2);

    player.wait(1ms);
    player.press(Action::right);
    player.wait(400ms);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().finesse_faults == 5);
}

TEST_CASE("a soft drop hides no fault, but a tuck is exempt") {
    const bool roofed = GENERATE(false, true);
    Player player{"O", {roofed ? "##........" : "..........", "..........", ".........."}};
    player.land();
    player.tap(Action::left, 4);
    player.tap(Action::hard_drop);
    CHECK(player.game.tally().finesse_faults == (roofed ? 0 : 3));
}

}  // namespace skewfall::rules
