#include <game/rules/board.hpp>
#include <game/rules/joins.hpp>

#include "support/catch.hpp"

namespace skewfall::rules {

TEST_CASE("joins: a piece is joined to itself, and not to another of its figure") {
    const Figure square{.blocks = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
    Board board{Mode{}};
    board.put(square, {});
    board.put(square, {.position = {2, 0}});
    CHECK(board.at({1, 0}).joins == (join::up | join::left | join::up_left));
    CHECK(board.at({2, 1}).joins == (join::down | join::right | join::down_right));
}

TEST_CASE("joins: a cleared row cuts a piece, and its parts do not join again when they meet") {
    const Figure hook{.blocks = {{0, 0}, {0, 1}, {0, 2}, {1, 2}}};
    Board board{Mode{}};
    board.put(hook, {});
    CHECK(board.at({0, 2}).joins == (join::down | join::right));
    board.remove(RowSet{}.set(1));
    CHECK(board.at({0, 0}).joins == 0);
    CHECK(board.at({0, 1}).joins == join::right);
    CHECK(board.at({1, 1}).joins == join::left);
}

TEST_CASE("joins: a piece is cut where a wall holds up a part of it") {
    Board board{Mode{.columns = 3, .walls = {{}, {0}}}};
    board.put({.blocks = {{0, 2}, {1, 2}, {2, 2}}}, {});
    board.remove(RowSet{}.set(0));
    CHECK(board.at({0, 2}) == Cell{0, 0, 0});
    CHECK(board.at({1, 1}) == Cell{0, 1, join::right});
}

TEST_CASE("joins: garbage joins along its row, up to the hole") {
    Board board{Mode{.columns = 5}};
    board.raise_garbage(1);
    board.raise_garbage(1);
    CHECK(board.at({0, 0}).joins == 0);
    CHECK(board.at({2, 0}).joins == join::right);
    CHECK(board.at({3, 1}).joins == join::horizontal);
    CHECK(board.at({4, 0}).joins == join::left);
}

}  // namespace skewfall::rules
