#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <game/rules/board.hpp>
#include <game/rules/input.hpp>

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

/// The key that makes `move`. A fall needs it held, or pressed once for each row.
[[nodiscard]] Action action_for(Move move);

struct RouteStep {
    Move move = Move::drop;
    Piece piece;  ///< After the move.
};

using Route = std::span<const RouteStep>;

/// Finds where a piece can go, including tucks and spins, by a breadth-first search that ignores time. It allocates
/// only on construction. On a board too large to search in a frame, it finds the nearest placements.
class MoveGenerator {
public:
    explicit MoveGenerator(const Mode& mode);

    /// While this is set, a piece falls as far as it can after every move.
    void set_instant_gravity(bool instant) { instant_gravity_ = instant; }
    [[nodiscard]] bool instant_gravity() const { return instant_gravity_; }

    /// Where `from`, which must fit, can come to rest. No two cover the same cells. Valid until the next call.
    [[nodiscard]] std::span<const Piece> placements(const Board& board, const Figure& figure, const Piece& from);

    /// The fewest moves from `from` to the cells of `target`, after which a lock scores `spin`, if that is given.
    /// Nothing if there is no way. Valid until the next call.
    [[nodiscard]] std::optional<Route> route(const Board& board, const Figure& figure, const Piece& from,
                                             const Piece& target, std::optional<Spin> spin);

private:
    struct Node {
        RouteStep step;
        std::size_t parent = 0;
    };

    /// Fills `nodes_`. If a move satisfies `is_goal`, it stops with that node last, and returns true.
    bool search(const Board& board, const Figure& figure, const Outlines& outlines, const Piece& from,
                const auto& is_goal);

    /// Whether this is the first visit since `visit_` changed.
    bool visit(Orientation orientation, Point corner);

    std::size_t columns_;
    Spin wedged_spin_;
    bool instant_gravity_ = false;
    std::vector<std::uint32_t> visits_;  ///< By the lower left corner of a piece's bounds, and its orientation.
    std::uint32_t visit_ = 0;
    std::vector<Node> nodes_;
    std::vector<Piece> placements_;
    std::vector<RouteStep> route_;
};

}  // namespace skewfall::rules
