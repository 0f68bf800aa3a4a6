#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <game/rules/board.hpp>

namespace skewfall::rules {

/// In the order that they are preferred, which keeps a piece in the air for as long as possible.
enum class Move : std::uint8_t {
    clockwise,
    anticlockwise,
    half,
    left,
    right,
    drop,  ///< As far as it falls, without locking.
    down,  ///< A row, or through all the open air above the stack.
};

/// Finds where a piece can go, including tucks and spins, by a breadth-first search that ignores time. It allocates
/// only on construction. On a board too large to search in a frame, it finds the nearest placements.
class MoveGenerator {
public:
    explicit MoveGenerator(const Mode& mode);

    /// Where `from`, which must fit, can come to rest. No two cover the same cells. Valid until the next call.
    [[nodiscard]] std::span<const Piece> placements(const Board& board, const Figure& figure, const Piece& from);

    /// The first move of the shortest path to the cells of `target`. Nothing if there is no path.
    [[nodiscard]] std::optional<Move> first_move(const Board& board, const Figure& figure, const Piece& from,
                                                 const Piece& target);

private:
    struct Node {
        Piece piece;
        std::optional<Move> first;
    };

    /// Fills `nodes_`, and stops early, with that node last, if it comes to `target`.
    void search(const Board& board, const Figure& figure, const Outlines& outlines, const Piece& from,
                const std::optional<Piece>& target);

    /// Whether this is the first visit since `visit_` changed.
    bool visit(Orientation orientation, Point corner);

    std::size_t columns_;
    std::vector<std::uint32_t> visits_;  ///< By the lower left corner of a piece's bounds, and its orientation.
    std::uint32_t visit_ = 0;
    std::vector<Node> nodes_;
    std::vector<Piece> placements_;
};

}  // namespace skewfall::rules
