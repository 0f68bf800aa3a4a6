#include <map>

#include <game/rules/finesse.hpp>
#include <game/rules/movement.hpp>

#include "player.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

using State = game::DrillRun::State;

Result<game::Drill> drill_with(const std::string& tasks) {
    const Scratch folder;
    return game::load_drill(folder.write("drill.xml", "<Drill>" + tasks + "</Drill>"));
}

/// Follows the guide, or in a finesse task drops each piece where it enters.
void play_task(game::DrillRun& run, const rules::Game& game) {
    while (run.state() != State::task_done) {
        REQUIRE(run.state() == State::playing);
        if (run.task().goal == game::TaskGoal::finesse) {
            tap_on(run, rules::Action::hard_drop);
        } else if (run.guide().empty()) {
            run.run_for({});
            std::this_thread::yield();
        } else {
            play_onto(run, game, game::GuidePiece{run.guide().front()});
        }
    }
}

}  // namespace

TEST_CASE("every drill that ships can be played to its end, and scores what it promises") {
    using enum rules::ClearKind;
    const std::map<std::string, std::vector<std::pair<rules::ClearKind, int>>> promises{
        {"first-steps", {{quad, 1}}},          {"spin-opener", {{spin_double, 2}}},
        {"centre-opener", {{spin_double, 2}}}, {"triple-spins", {{spin_double, 1}, {spin_triple, 2}}},
        {"perfect-opener", {{perfect, 3}}},    {"perfect-puzzles", {{perfect, 4}}},
    };
    const rules::RotationChoice rotation =
        GENERATE(rules::RotationChoice{false, false}, rules::RotationChoice{true, true});
    for (const auto& entry : std::filesystem::directory_iterator{source_path("data/drills")}) {
        CAPTURE(entry.path());
        const Result<game::Drill> drill = game::load_drill(entry.path());
        REQUIRE(drill.diagnostics() == std::vector<Diagnostic>{});
        if (drill->tasks.front().goal == game::TaskGoal::finesse) continue;
        game::FreeBoard board = board_dealt("");
        board.set_rules(with_rotation(board.mode(), rotation), {});
        game::DrillRun run{std::make_shared<game::Drill>(*drill), board};
        std::map<rules::ClearKind, int> scored;
        while (run.state() != State::drill_done) {
            CAPTURE(run.task_index());
            play_task(run, board.game());
            for (const rules::ClearKind kind : rules::clear_kinds) scored[kind] += board.game().tally().count(kind);
            run.run_for(std::chrono::seconds{2});
        }
        CHECK(run.mistakes() == 0);
        CHECK(run.tasks_left() == 0);
        for (const auto& [kind, count] : promises.at(entry.path().stem().string())) CHECK(scored[kind] == count);
    }
}

TEST_CASE("a piece outside the guide is taken back, and a dead end is named") {
    game::FreeBoard board = board_dealt("");
    const auto drill = drill_with(R"(<Task Queue="IO"><Board>...oo..... ...oo..... ...iiii...</Board></Task>)");
    game::DrillRun run{std::make_shared<game::Drill>(*drill), board};
    tap_on(run, rules::Action::left);
    tap_on(run, rules::Action::hard_drop);
    CHECK(run.state() == State::misplaced);
    CHECK(board.game().board().stack_height() == 0);
    tap_on(run, rules::Action::hard_drop);
    CHECK(run.guide().size() == 1);
    REQUIRE(run.undo());
    CHECK(run.guide().size() == 2);
    tap_on(run, rules::Action::hold);
    CHECK(run.state() == State::stuck);
    run.start_task(0);
    play_task(run, board.game());
    CHECK(run.mistakes() == 1);
}

TEST_CASE("a perfect clear may be as high as its pieces can fill") {
    game::FreeBoard board = board_dealt("");
    const auto drill =
        drill_with(R"(<Task Goal="perfect-clear" Queue="TSZIJLTO"><Board>XX......XX XX......XX</Board></Task>)");
    game::DrillRun run{std::make_shared<game::Drill>(*drill), board};
    play_task(run, board.game());
    CHECK(board.game().tally().lines == 4);
}

TEST_CASE("a task that was skipped is still left at the end of a drill") {
    game::FreeBoard board = board_dealt("");
    const std::string task = R"(<Task Queue="I"><Board>...iiii...</Board></Task>)";
    game::DrillRun run{std::make_shared<game::Drill>(*drill_with(task + task)), board};
    run.start_task(1);
    tap_on(run, rules::Action::hard_drop);
    run.run_for(std::chrono::seconds{2});
    CHECK(run.state() == State::drill_done);
    CHECK(run.tasks_left() == 1);
}

TEST_CASE("the piece that must come last is taken back if it comes sooner") {
    game::FreeBoard board = board_dealt("");
    const auto drill = drill_with(R"(<Task Queue="IO" Last="I"><Board>oo........ oo.iiii...</Board></Task>)");
    game::DrillRun run{std::make_shared<game::Drill>(*drill), board};
    tap_on(run, rules::Action::hard_drop);
    CHECK(run.state() == State::too_soon);
    CHECK(board.mode().figures[run.guide().front().figure].name == "O");
}

TEST_CASE("a finesse fault takes the piece back and gives the right keys") {
    using enum rules::Action;
    game::FreeBoard board = board_dealt("");
    const auto drill = drill_with(R"(<Task Goal="finesse" Pieces="3" Queue="O"/>)");
    game::DrillRun run{std::make_shared<game::Drill>(*drill), board};
    for (const rules::Action action : {left, left, left, hard_drop}) tap_on(run, action);
    CHECK(run.state() == State::wasteful);
    CHECK(board.game().tally().pieces == 0);
    CHECK(run.right_keys() == std::vector<game::FinesseKey>{{left, true}, {right}, {hard_drop}});
    tap_on(run, hard_drop);
    play_task(run, board.game());
    CHECK(board.game().tally().pieces == 3);
}

TEST_CASE("two taps are taught rather than a hold and a tap back") {
    using enum rules::Action;
    const rules::Mode mode = game::practice_mode();
    rules::Piece piece = spawned(mode, figure_named(mode, "T").value_or(0));
    piece.position.x -= 2;
    CHECK(game::finesse_keys(mode, piece) == std::vector<game::FinesseKey>{{left}, {left}, {hard_drop}});
}

TEST_CASE("the right keys are as few as the rules count, for every placement") {
    const rules::Mode mode = game::practice_mode();
    const rules::Board board{mode};
    rules::MoveGenerator moves{mode};
    for (rules::FigureIndex figure = 0; figure < 7; ++figure)
        for (const rules::Piece& piece : moves.placements(board, mode.figures[figure], spawned(mode, figure)))
            CHECK(std::ssize(game::finesse_keys(mode, piece)) - 1 == fewest_presses(mode, piece));
}

TEST_CASE("a mistake in a drill's file is named") {
    const auto cases = std::to_array<std::pair<std::string, std::string>>({
        {"", "has 0 tasks"},
        {"<Task/>", "has no guide"},
        {R"(<Task Queue="Q"/>)", "names no piece"},
        {R"(<Task Hold="IO"/>)", "several pieces"},
        {R"(<Task Last="T"/>)", "not a piece of the guide"},
        {R"(<Task Keys="Jump"/>)", "controls"},
        {"<Task><Board>iiii</Board></Task>", "row 1 from the top"},
        {"<Task><Board>iii.......</Board></Task>", "3 cells of i"},
        {"<Task><Board>XXXXXXXXXX</Board></Task>", "full row"},
        {R"(<Task Queue="I"><Board>iiii...... ..........</Board></Task>)", "cannot be built"},
        {R"(<Task Queue="T"><Board>tttt......</Board></Task>)", "cannot be built"},
        {R"(<Task Goal="perfect-clear"><Board>X.........</Board></Task>)", "perfect clear"},
    });
    for (const auto& [tasks, words] : cases) {
        const Result<game::Drill> drill = drill_with(tasks);
        REQUIRE_FALSE(drill);
        CAPTURE(tasks, drill.error().message);
        CHECK(drill.error().message.find(words) != std::string::npos);
    }
}

}  // namespace skewfall::test
