#include "player.hpp"

namespace skewfall::rules {
namespace {

using Kicks = std::vector<Point>;

}  // namespace

TEST_CASE("pieces spawn in the middle, above the visible rows, and drop one") {
    CHECK(Player{"I"}.cells() == CellList{{3, 19}, {4, 19}, {5, 19}, {6, 19}});
    CHECK(Player{"O"}.cells() == CellList{{4, 19}, {4, 20}, {5, 19}, {5, 20}});
    CHECK(Player{"T"}.cells() == CellList{{3, 19}, {4, 19}, {4, 20}, {5, 19}});
    CHECK(Player{"O", std::vector<std::string>(20, "....#.....")}.cells().front() == std::pair{4, 20});
}

TEST_CASE("on an odd board a corner pivot rounds left, and a lopsided figure is kept inside") {
    CHECK(Player{"O", {}, {.columns = 9, .rows = 6}}.cells().front() == std::pair{3, 5});
    const Figure arm{.name = "A", .blocks = {{2, 0}, {3, 0}, {4, 0}}};
    CHECK(Player{"A", {}, {.columns = 4, .figures = {arm}}}.cells().back() == std::pair{3, 19});
}

TEST_CASE("half turns have their own kicks") {
    using enum Orientation;
    const KickTable kicks = srs_kicks();
    CHECK(kicks.at(spawn, Turn::half) == Kicks{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}});
    CHECK(kicks.at(reverse, Turn::half) == Kicks{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}});
    CHECK(kicks.at(right, Turn::half) == Kicks{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}});
    CHECK(kicks.at(left, Turn::half) == Kicks{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}});
    CHECK(srs_i_kicks().at(reverse, Turn::half) == Kicks{{0, 0}, {0, -1}});
    CHECK(srs_i_kicks().at(left, Turn::half) == Kicks{{0, 0}, {-1, 0}});

    Player player{"T"};
    player.land();
    player.tap(Action::turn_half);
    CHECK(player.cells() == CellList{{3, 1}, {4, 0}, {4, 1}, {5, 1}});
}

TEST_CASE("under SRS+ each of I's quarter turns is the mirror image of another") {
    const KickTable kicks = srs_plus_i_kicks();
    CHECK(kicks.at(Orientation::spawn, Turn::clockwise) == Kicks{{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}});
    for (const Orientation from : orientations) {
        Kicks mirrored = kicks.at(from, Turn::clockwise);
        for (Point& offset : mirrored) offset.x = -offset.x;
        const bool upright = from == Orientation::right || from == Orientation::left;
        CHECK(kicks.at(upright ? from + Turn::half : from, Turn::anticlockwise) == mirrored);
    }
}

TEST_CASE("under NES rotation I, S and Z go between two states whichever way they turn") {
    const auto [name, flat, upright] = GENERATE(table<std::string, CellList, CellList>({
        {"I", {{3, 19}, {4, 19}, {5, 19}, {6, 19}}, {{5, 18}, {5, 19}, {5, 20}, {5, 21}}},
        {"S", {{4, 18}, {5, 18}, {5, 19}, {6, 19}}, {{5, 19}, {5, 20}, {6, 18}, {6, 19}}},
        {"Z", {{4, 19}, {5, 18}, {5, 19}, {6, 18}}, {{5, 18}, {5, 19}, {6, 19}, {6, 20}}},
        {"O", {{4, 18}, {4, 19}, {5, 18}, {5, 19}}, {{4, 18}, {4, 19}, {5, 18}, {5, 19}}},
    }));
    const Action action = GENERATE(Action::turn_clockwise, Action::turn_anticlockwise);
    Player player{name, {}, {.figures = tetrominoes(RotationSystem::nes)}};
    for (int turn = 0; turn <= 4; ++turn) {
        CAPTURE(name, turn);
        CHECK(player.cells() == (turn % 2 == 0 ? flat : upright));
        player.tap(action);
    }
}

TEST_CASE("a figure with no table kicks left first clockwise, and right first anticlockwise") {
    const Mode mode{.figures = {{.name = "B", .blocks = {{-1, 0}, {0, 0}, {1, 0}}}}};
    const Board board = drawn(mode, {"....#.....", "..........", ".........."});
    const Piece piece{.position = {4, 1}};
    CHECK(turned(board, mode.figures[0], piece, Turn::clockwise).value().piece.position == Point{3, 1});
    CHECK(turned(board, mode.figures[0], piece, Turn::anticlockwise).value().piece.position == Point{5, 1});
}

TEST_CASE("the fifth kick makes a mini spin full, but not in a half turn, and only marked figures spin") {
    const Mode mode;
    const Board board = drawn(mode, {"#.........", "..........", "#.#......."});
    const Piece piece{.figure = figure_called(mode, 'T'), .position = {1, 1}};
    Figure figure = mode.figures[piece.figure];
    CHECK(spin_of(board, figure, {piece, Turn::clockwise, 3}) == Spin::mini);
    CHECK(spin_of(board, figure, {piece, Turn::clockwise, 4}) == Spin::full);
    CHECK(spin_of(board, figure, {piece, Turn::half, 4}) == Spin::mini);
    figure.spins = false;
    CHECK(spin_of(board, figure, {piece, Turn::clockwise, 4}) == Spin::none);
}

}  // namespace skewfall::rules
