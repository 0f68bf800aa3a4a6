#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <game/rules/game.hpp>

#include "support/catch.hpp"

namespace skewfall::rules {

using namespace std::chrono_literals;

/// A board from its rows, top first, with # for a block.
inline Board drawn(const Mode& mode, const std::vector<std::string>& rows) {
    Board board{mode};
    int y = static_cast<int>(rows.size());
    for (const std::string& row : rows) {
        --y;
        int x = 0;
        for (const char cell : row) board.set({x++, y}, cell == '#' ? Cell{Cell::garbage} : Cell{});
    }
    return board;
}

inline FigureIndex figure_called(const Mode& mode, char name) {
    return static_cast<FigureIndex>(std::ranges::find(mode.figures, std::string{name}, &Figure::name) -
                                    mode.figures.begin());
}

using CellList = std::vector<std::pair<int, int>>;

inline CellList sorted_cells(const Figure& figure, const Piece& piece) {
    CellList cells;
    for (std::size_t block = 0; block < figure.blocks.size(); ++block)
        cells.emplace_back(cell_of(figure, piece, block).x, cell_of(figure, piece, block).y);
    std::ranges::sort(cells);
    return cells;
}

/// A game that starts from a known position, and the gestures that tests make.
struct Player {
    explicit Player(std::string_view queue, const std::vector<std::string>& rows = {}, const Mode& mode = {},
                    const Handling& handling = {})
        : game{mode, handling, 1, {drawn(mode, rows), figures(mode, queue)}} {}

    void press(Action action) { game.apply({action, true}); }
    void release(Action action) { game.apply({action, false}); }
    void wait(Milliseconds time) { game.advance_to(game.time() + time); }

    void tap(Action action, int times = 1) {
        for (; times > 0; --times) {
            press(action);
            release(action);
        }
    }

    /// Brings the piece to rest without locking it.
    void land() {
        while (game.piece() != game.ghost()) tap(Action::soft_drop);
    }

    [[nodiscard]] Piece piece() const { return game.piece().value(); }
    [[nodiscard]] int x() const { return piece().position.x; }
    [[nodiscard]] int y() const { return piece().position.y; }
    [[nodiscard]] int pieces() const { return game.tally().pieces; }
    [[nodiscard]] const std::string& name() const { return game.mode().figures[piece().figure].name; }
    [[nodiscard]] CellList cells() const { return sorted_cells(game.mode().figures[piece().figure], piece()); }

    template <class What> [[nodiscard]] std::vector<What> all() const {
        std::vector<What> found;
        for (const Event& event : game.events())
            if (const auto* what = std::get_if<What>(&event.what)) found.push_back(*what);
        return found;
    }

    Game game;

private:
    static std::vector<FigureIndex> figures(const Mode& mode, std::string_view names) {
        std::vector<FigureIndex> indices;
        for (const char name : names) indices.push_back(figure_called(mode, name));
        return indices;
    }
};

}  // namespace skewfall::rules
