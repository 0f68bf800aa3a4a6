#include "sim_puzzle.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/bot/move_generator.hpp>
#include <game/bot/perfect_clear.hpp>
#include <game/fumen/fumen_board.hpp>
#include <game/practice/position.hpp>
#include <game/rules/game.hpp>

namespace skewfall::cli {
namespace {

using rules::Action;

struct PuzzleMove {
    std::string_view word;
    Action action;
    bool to_floor = false;
};

constexpr std::array<PuzzleMove, 9> puzzle_moves{{
    {"left", Action::left},
    {"right", Action::right},
    {"cw", Action::turn_clockwise},
    {"ccw", Action::turn_anticlockwise},
    {"180", Action::turn_half},
    {"down", Action::soft_drop},
    {"sonic", Action::soft_drop, true},
    {"hard", Action::hard_drop},
    {"hold", Action::hold},
}};

PuzzleMove move_called(const std::string& word) {
    for (const PuzzleMove& move : puzzle_moves)
        if (same_word(move.word, word)) return move;
    throw BadPuzzle{fmt::format("unknown action \"{}\"", word),
                    "use left, right, cw, ccw, 180, down, sonic, hard or hold"};
}

std::vector<rules::FigureIndex> figures_of(const std::string& queue, const rules::Mode& mode) {
    std::vector<rules::FigureIndex> figures;
    for (const char letter : queue) {
        const auto found = std::ranges::find_if(
            mode.figures, [&](const rules::Figure& figure) { return same_word(figure.name, {&letter, 1}); });
        if (found == mode.figures.end())
            throw BadPuzzle{fmt::format("letter {} of the queue \"{}\" is no piece", figures.size() + 1, queue),
                            "use I, O, T, J, L, S and Z"};
        figures.push_back(static_cast<rules::FigureIndex>(found - mode.figures.begin()));
    }
    return figures;
}

rules::Board board_of(const std::vector<std::string>& field, const rules::Mode& mode) {
    rules::Board board{mode};
    if (std::ssize(field) > board.height())
        throw BadPuzzle{fmt::format("the field has {} rows", field.size()),
                        fmt::format("give at most {}", board.height())};
    int y = static_cast<int>(field.size());
    for (const std::string& row : field) {
        --y;
        if (std::ssize(row) != board.width() || row.find_first_not_of(".#_X") != std::string::npos)
            throw BadPuzzle{fmt::format("\"{}\" is not a row of the field", row),
                            fmt::format("write {} cells, each . or #", board.width())};
        for (int x = 0; x < board.width(); ++x)
            if (const char cell = row[static_cast<std::size_t>(x)]; cell == '#' || cell == 'X')
                board.set({x, y}, {rules::Cell::garbage});
    }
    return board;
}

std::vector<std::string> field_of(const rules::Board& board) {
    std::vector<std::string> field;
    for (int y = board.stack_height() - 1; y >= 0; --y) {
        std::string& row = field.emplace_back();
        for (int x = 0; x < board.width(); ++x) row += board.at({x, y}).filled() ? '#' : '.';
    }
    return field;
}

std::vector<Solution::Lock> locks_of(const rules::Game& game) {
    constexpr std::array<std::string_view, 3> spins{"none", "mini", "full"};
    std::vector<Solution::Lock> locks;
    for (const rules::Event& event : game.events()) {
        if (const auto* locked = event.as<rules::Locked>())
            locks.push_back({game.mode().figures[locked->piece.figure].name, locked->clear.lines,
                             spins.at(static_cast<std::size_t>(locked->clear.spin)),
                             game.mode().match ? std::optional{0} : std::nullopt});
        if (const auto* attacked = event.as<rules::Attacked>()) locks.back().attack = attacked->lines;
    }
    return locks;
}

game::FumenPage page_of(const std::string& fumen, std::int64_t page) {
    const Result<std::vector<game::FumenPage>> pages = game::read_fumen(fumen);
    if (!pages) throw BadPuzzle{pages.error().message, pages.error().remedy};
    if (page < 0 || page >= std::ssize(*pages))
        throw BadPuzzle{fmt::format("the fumen has no page {}", page),
                        fmt::format("its pages are numbered from 0 to {}", pages->size() - 1)};
    return (*pages)[static_cast<std::size_t>(page)];
}

/// With no queue of its own, a puzzle has the pieces of its fumen.
game::PracticePosition start_of(const Puzzle& puzzle, const rules::Mode& mode) {
    const std::vector<rules::FigureIndex> queue = figures_of(puzzle.queue.value_or(""), mode);
    if (!puzzle.fumen) return {.board = board_of(puzzle.field, mode), .queue = queue};
    game::PracticePosition page = game::position_on(page_of(*puzzle.fumen, puzzle.page), mode);
    if (puzzle.queue) return {.board = page.board, .queue = queue};
    if (puzzle.solve && page.queue.empty())
        throw BadPuzzle{"the fumen gives no pieces to solve with", "give \"queue\", a string of pieces"};
    return page;
}

/// A game in which no time passes, and which has only the puzzle's pieces.
class PuzzleGame {
public:
    PuzzleGame(const rules::Mode& mode, const game::PracticePosition& start)
        : game_{mode, {}, 0, {.board = start.board, .queue = start.queue, .held = start.held}},
          pieces_{std::ssize(start.queue) + (start.held ? 1 : 0)} {}

    /// False if there is no piece left for it.
    bool play(const PuzzleMove& move) {
        if (game_.tally().pieces + (game_.held() && !brought_out_ ? 1 : 0) >= pieces_) {
            // The game has dealt a piece of its own, which can only be exchanged for the last of the puzzle's.
            if (move.action != Action::hold || !game_.held() || !game_.can_hold() || brought_out_) return false;
            brought_out_ = true;
        }
        do {
            game_.apply({move.action, true});
            game_.apply({move.action, false});
        } while (move.to_floor && game_.piece() != game_.ghost());
        return true;
    }

    [[nodiscard]] const rules::Game& game() const { return game_; }

private:
    rules::Game game_;
    std::ptrdiff_t pieces_;
    bool brought_out_ = false;
};

std::string_view word_for(const rules::RouteStep& step) {
    if (step.move == rules::Move::drop) return "sonic";
    return std::ranges::find(puzzle_moves, action_for(step.move), &PuzzleMove::action)->word;
}

/// The actions of `moves`, which must be playable.
std::vector<std::string> actions_for(const std::vector<rules::Choice>& moves, PuzzleGame puzzle) {
    const rules::Game& game = puzzle.game();
    rules::MoveGenerator routes{game.mode()};
    std::vector<std::string> actions;
    const auto act = [&](std::string_view word) { puzzle.play(move_called(actions.emplace_back(word))); };
    for (const auto& [hold, target, spin] : moves) {
        if (hold) act("hold");
        const rules::Piece from = game.piece().value_or(target);
        const auto route = routes.route(game.board(), game.mode().figures[target.figure], from, target, std::nullopt);
        for (const rules::RouteStep& step : route.value_or(rules::Route{})) {
            act(word_for(step));
            while (game.piece().value_or(step.piece).position.y > step.piece.position.y) act("down");
        }
        if (!actions.empty() && actions.back() == "sonic") actions.pop_back();
        act("hard");
    }
    return actions;
}

/// Nothing if there is no perfect clear.
std::optional<std::vector<std::string>> clearing_actions(const Puzzle& puzzle, const rules::Mode& usual,
                                                         const game::PracticePosition& start) {
    const std::int64_t rows = puzzle.solve.value_or(0);
    if (rows < 1 || rows > usual.rows)
        throw BadPuzzle{fmt::format("cannot solve within {} rows", rows), fmt::format("give 1 to {}", usual.rows)};
    rules::Mode mode = with_rotation(usual, {.half_turns = false});
    mode.hold = puzzle.hold;
    const rules::ClearAnswer answer = find_perfect_clear(
        mode, {.board = start.board, .queue = start.queue, .held = start.held, .rows = static_cast<int>(rows)});
    if (answer.kind == rules::ClearAnswer::Kind::gave_up)
        throw BadPuzzle{fmt::format("the search passed its limit of {} positions", rules::most_clear_positions),
                        "solve within fewer rows, or place some of the pieces first"};
    if (answer.kind == rules::ClearAnswer::Kind::impossible) return std::nullopt;
    return actions_for(answer.moves, {mode, start});
}

}  // namespace

Solution solve(const Puzzle& puzzle, const SimRules& chosen) {
    // With no resets to use up, only a hard drop locks.
    rules::Mode mode{.figures = rules::tetrominoes(chosen.rotation), .lock_resets = 0, .clear_pause = {}};
    if (chosen.attack) {
        mode.attack = *chosen.attack;
        mode.match = rules::MatchRules{};
    }
    const game::PracticePosition start = start_of(puzzle, mode);
    Solution solution;
    if (puzzle.solve) {
        const std::optional<std::vector<std::string>> found = clearing_actions(puzzle, mode, start);
        solution.solved = found.has_value();
        if (found) solution.actions = *found;
    }

    const std::vector<std::string>& actions = puzzle.solve ? solution.actions : puzzle.actions;
    PuzzleGame played{mode, start};
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const PuzzleMove move = move_called(actions[index]);
        if (const auto ending = played.game().ending())
            solution.game_over = ending == rules::Ending::block_out ? "block_out" : "lock_out";
        if (!played.play(move))
            throw BadPuzzle{fmt::format("the queue has no piece left for action {}, \"{}\"", index + 1, move.word),
                            "make the queue longer"};
    }
    const rules::Board& board = actions.empty() ? start.board : played.game().board();
    solution.field = field_of(board);
    solution.locks = locks_of(played.game());
    if (const auto field = game::fumen_field_of(board, mode)) solution.fumen = game::write_fumen(*field);
    return solution;
}

}  // namespace skewfall::cli
