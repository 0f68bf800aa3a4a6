// The features are Pierre Dellacherie's, with the two that Thiery and Scherrer added, and weights after theirs.

#include <algorithm>

#include <game/bot/evaluator.hpp>

namespace skewfall::rules {
namespace {

namespace weight {
constexpr Rating landing_height = -1263;
constexpr Rating eroded_blocks = 660;
constexpr Rating row_transitions = -922;
constexpr Rating column_transitions = -1977;
constexpr Rating holes = -1308;
constexpr Rating wells = -1049;
constexpr Rating hole_depth = -161;
constexpr Rating rows_with_holes = -2404;

constexpr Rating garbage_cleared = 15'000;
constexpr Rating block_over_garbage_hole = -2500;
constexpr Rating quad = 30'000;
constexpr Rating block_in_quad_column = -5000;
constexpr Rating row_near_the_top = -5000;
constexpr Rating lock_out = -100'000'000;
}  // namespace weight

constexpr int quad_rows = 4;
constexpr int safe_headroom = 3;

struct StackFeatures {
    int row_transitions = 0;     ///< Between filled and empty, along rows.
    int column_transitions = 0;  ///< And up columns.
    int holes = 0;               ///< Empty cells under blocks.
    int hole_depth = 0;          ///< The blocks above each hole.
    int wells = 0;               ///< 1 + 2 + ... + depth, for each shaft one cell wide.
    RowSet rows_with_holes;
};

/// Adds column `x`, of a board that is walled off after `width` columns and empty from `height` up.
void measure_column(StackFeatures& features, const Board& board, int x, int width, int height) {
    int blocks_above = 0;
    int well_depth = 0;
    bool above = false;
    for (int y = height - 1; y >= 0; --y) {
        const bool here = !board.at({x, y}).open();
        features.column_transitions += here != above ? 1 : 0;
        above = here;
        if (here) {
            blocks_above = board.at({x, y}).filled() ? blocks_above + 1 : 0;  // A wall is not the player's fault.
            well_depth = 0;
            continue;
        }
        const int sides = (board.blocked({x - 1, y}) ? 1 : 0) + (x + 1 == width || board.blocked({x + 1, y}) ? 1 : 0);
        features.row_transitions += sides;
        well_depth = sides == 2 ? well_depth + 1 : 0;
        features.wells += well_depth;
        if (blocks_above == 0) continue;
        ++features.holes;
        features.hole_depth += blocks_above;
        features.rows_with_holes.set(static_cast<std::size_t>(y));
    }
    features.column_transitions += above ? 0 : 1;  // The floor.
}

StackFeatures measure_stack(const Board& board, int width) {
    const int height = board.solid_height();
    StackFeatures features{.row_transitions = 2 * (board.height() - height)};
    for (int x = 0; x < width; ++x) measure_column(features, board, x, width, height);
    return features;
}

int blocks_over_garbage_hole(const Board& board) {
    const auto rows = static_cast<int>(board.garbage_rows().count());
    int blocks = 0;
    for (int x = 0; rows > 0 && x < board.width(); ++x) {
        if (const Cell cell = board.at({x, rows - 1}); cell.filled() && !cell.plugs) continue;
        for (int y = rows; y < board.stack_height(); ++y) blocks += board.at({x, y}).filled() ? 1 : 0;
    }
    return blocks;
}

/// Whether clearing garbage comes first.
bool digs(const Mode& mode) { return mode.garbage_rows > 0 || mode.garbage_timer || has_plugs(mode); }

bool suits_quads(const Mode& mode) {
    const auto has_four_blocks = [](const Figure& figure) { return figure.blocks.size() == quad_rows; };
    const auto is_bar = [](const Figure& figure) { return bounds(figure).width() == quad_rows; };
    return mode.columns >= 2 * quad_rows && !digs(mode) && !has_chains(mode) && mode.walls.empty() &&
           std::ranges::all_of(mode.figures, has_four_blocks) && std::ranges::any_of(mode.figures, is_bar);
}

}  // namespace

Style style_for(const Mode& mode, const Board& board) {
    const int height = board.stack_height();
    const bool calm = 2 * height < mode.rows && measure_stack(board, board.width()).holes == 0;
    return calm && suits_quads(mode) ? Style::quads : Style::survive;
}

Rating play_move(const Mode& mode, Board& board, const Piece& piece, Style style) {
    const Figure& figure = mode.figures[piece.figure];
    board.put(figure, piece);
    const RowSet full = board.full_rows();
    const auto lines = static_cast<Rating>(full.count());
    Rating eroded = 0;
    Rating in_last_column = 0;
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const Point cell = cell_of(figure, piece, block);
        eroded += full[static_cast<std::size_t>(cell.y)] ? lines : 0;
        in_last_column += cell.x == board.width() - 1 ? 1 : 0;
    }
    const auto dug = static_cast<Rating>(lines > 0 && digs(mode) ? (full & board.garbage_rows()).count() : 0);
    for (RowSet rows = full; rows.any(); rows = board.full_rows()) board.remove(rows);

    const Bounds box = bounds(figure, piece.orientation);
    const int bottom = piece.position.y + box.low.y;
    if (bottom >= mode.rows) return weight::lock_out;
    const Rating landing = weight::landing_height * (2 * bottom + box.height() - 1) / 2;
    if (style == Style::survive) return landing + weight::eroded_blocks * eroded + weight::garbage_cleared * dug;
    return landing + (lines >= quad_rows ? weight::quad : weight::block_in_quad_column * in_last_column);
}

Rating rate_stack(const Mode& mode, const Board& board, Style style) {
    const int height = board.stack_height();
    const StackFeatures stack = measure_stack(board, board.width() - (style == Style::quads ? 1 : 0));
    return weight::row_transitions * stack.row_transitions + weight::column_transitions * stack.column_transitions +
           weight::holes * stack.holes + weight::hole_depth * stack.hole_depth + weight::wells * stack.wells +
           weight::rows_with_holes * static_cast<Rating>(stack.rows_with_holes.count()) +
           weight::block_over_garbage_hole * (digs(mode) ? blocks_over_garbage_hole(board) : 0) +
           weight::row_near_the_top * std::max(height + safe_headroom - mode.rows, 0);
}

}  // namespace skewfall::rules
