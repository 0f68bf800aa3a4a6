#include "sim_puzzle.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <support/words.hpp>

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
        if (std::ssize(row) != board.width() || row.find_first_not_of(".#") != std::string::npos)
            throw BadPuzzle{fmt::format("\"{}\" is not a row of the field", row),
                            fmt::format("write {} cells, each . or #", board.width())};
        for (int x = 0; x < board.width(); ++x)
            if (row[static_cast<std::size_t>(x)] == '#') board.set({x, y}, {rules::Cell::garbage});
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

/// Whether the game has gone past the puzzle's queue, and dealt a piece of its own.
bool is_past_queue(const rules::Game& game, const Puzzle& puzzle) {
    return game.tally().pieces + (game.held() ? 1 : 0) >= std::ssize(puzzle.queue);
}

void make_move(rules::Game& game, const PuzzleMove& move) {
    do {
        game.apply({move.action, true});
        game.apply({move.action, false});
    } while (move.to_floor && game.piece() != game.ghost());
}

}  // namespace

Solution solve(const Puzzle& puzzle, const SimRules& chosen) {
    // With no resets to use up, only a hard drop locks.
    rules::Mode mode{.figures = rules::tetrominoes(chosen.rotation), .lock_resets = 0, .clear_pause = {}};
    if (chosen.attack) {
        mode.attack = *chosen.attack;
        mode.match = rules::MatchRules{};
    }
    rules::Game game{mode, {}, 0, {board_of(puzzle.field, mode), figures_of(puzzle.queue, mode)}};

    Solution solution;
    for (std::size_t index = 0; index < puzzle.actions.size(); ++index) {
        const PuzzleMove move = move_called(puzzle.actions[index]);
        if (is_past_queue(game, puzzle))
            throw BadPuzzle{fmt::format("the queue has no piece left for action {}, \"{}\"", index + 1, move.word),
                            "make the queue longer"};
        if (const auto ending = game.ending())
            solution.game_over = ending == rules::Ending::block_out ? "block_out" : "lock_out";
        make_move(game, move);
    }
    solution.field = field_of(game.board());
    solution.locks = locks_of(game);
    return solution;
}

}  // namespace skewfall::cli
