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

/// Finds where a piece can go, tucks and spins included, by a breadth-first search that knows nothing of time.
/// It allocates only when it is made. On a board too large to search within a frame, it finds what is nearest.
class MoveGenerator {
public:
    explicit MoveGenerator(const Mode& mode);

    /// Each place where `from`, which must fit, can come to rest; no two cover the same cells. Valid until the next
    /// call.
    [[nodiscard]] std::span<const Piece> placements(const Board& board, const Figure& figure, const Piece& from);

    /// How the shortest way to the cells of `target` begins. Nothing if there is no way.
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
