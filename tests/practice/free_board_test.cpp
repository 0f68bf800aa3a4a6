#include <game/practice/adviser.hpp>

#include "player.hpp"

namespace skewfall::test {

using namespace std::chrono_literals;
using rules::Action;

TEST_CASE("a piece on the free board neither falls nor locks by itself") {
    game::FreeBoard board = board_dealt("T");
    const auto entered = board.game().piece();
    board.run_for(20s);
    CHECK(board.game().piece() == entered);
    board.apply({Action::soft_drop, true});
    board.run_for(20s);
    for (int move = 0; move < 40; ++move) tap_on(board, move % 2 == 0 ? Action::left : Action::right);
    CHECK(board.game().piece() == board.game().ghost());
    CHECK(board.game().tally().pieces == 0);
}

TEST_CASE("pieces and strokes of paint are undone and redone in one history") {
    game::FreeBoard board = board_dealt("[L]IO");
    std::vector<game::PracticePosition> steps{board.position()};
    for (int x = 0; x < 10; ++x)
        if (x < 3 || x > 6) CHECK(board.paint({x, 0}, rules::Cell::garbage, x == 0));
    CHECK_FALSE(board.paint({0, 0}, rules::Cell::garbage, true));
    steps.push_back(board.position());
    tap_on(board, Action::hard_drop);
    board.run_for(1s);
    CHECK(board.game().tally().lines == 1);
    steps.push_back(board.position());
    tap_on(board, Action::hold);
    tap_on(board, Action::hard_drop);
    steps.push_back(board.position());
    CHECK(game::queue_text(board.position(), board.mode()).starts_with("[O]"));

    for (std::size_t step = steps.size() - 1; step-- > 0;) {
        REQUIRE(board.undo());
        CHECK(board.position() == steps[step]);
    }
    CHECK_FALSE(board.undo());
    for (std::size_t step = 1; step < steps.size(); ++step) {
        REQUIRE(board.redo());
        CHECK(board.position() == steps[step]);
    }
    CHECK_FALSE(board.redo());
    CHECK(board.game().can_hold());
}

TEST_CASE("a hold is undone by itself, even before the first piece") {
    game::FreeBoard board = board_dealt(GENERATE("TIO", "[T]TIO"));
    for (int piece = 0; piece < 2; ++piece) {
        const game::PracticePosition before = board.position();
        tap_on(board, Action::hold);
        REQUIRE(board.undo());
        CHECK(board.position() == before);
        CHECK(board.game().can_hold());
        tap_on(board, Action::hard_drop);
    }
}

TEST_CASE("a top-out can be undone, and new handling keeps the position") {
    game::FreeBoard board = board_dealt("");
    while (!board.game().ending()) tap_on(board, Action::hard_drop);
    REQUIRE(board.undo());
    const game::PracticePosition before = board.position();
    board.set_rules(board.mode(), {.das = 50ms});
    CHECK(board.game().piece());
    CHECK(board.game().handling().das == 50ms);
    CHECK(board.position() == before);
}

TEST_CASE("a position goes through a fumen with its hold and queue") {
    game::FreeBoard board = board_dealt("[z] t, i o l j s z t");
    board.paint({4, 2}, 2, true);
    const std::string text = game::fumen_of(board.position(), board.mode()).value();
    const game::PracticePosition read = position_on(game::read_fumen(text)->front(), board.mode());
    CHECK(read.board == board.game().board());
    CHECK(game::queue_text(read, board.mode()) == "[Z]TIOLJSZT");
    CHECK(game::with_queue(read, "TQ", board.mode()).error().message == "there is no piece called Q");
    CHECK_FALSE(game::with_queue(read, "[TI]O", board.mode()));
}

TEST_CASE("following the adviser's guide gives a perfect clear") {
    game::FreeBoard board = board_dealt("IOLJSZTILOJ");
    game::Adviser adviser;
    const auto advice = [&](game::Advice kind) {
        adviser.follow(board, kind, 4 - board.game().tally().lines);
        for (; adviser.thinking(); std::this_thread::yield()) adviser.follow(board, kind, 0);
        return adviser.guide();
    };
    for (std::size_t left = 10; left > 0; --left) {
        const game::Guide guide = advice(game::Advice::perfect_clear);
        REQUIRE(guide.size() == left);
        play_onto(board, board.game(), guide.front());
    }
    CHECK(board.game().tally().count(rules::ClearKind::perfect) == 1);
    CHECK(advice(game::Advice::move).size() == 1);
}

}  // namespace skewfall::test
