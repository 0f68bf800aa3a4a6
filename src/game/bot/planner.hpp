#pragma once

#include <optional>
#include <span>
#include <vector>

#include <game/bot/evaluator.hpp>
#include <game/bot/move_generator.hpp>
#include <game/rules/game.hpp>

namespace skewfall::rules {

struct Plan {
    Piece target;
    bool hold = false;  ///< Whether the target is for the piece that holding brings in.
};

/// Chooses where a piece goes, from what a player can see. It allocates only on construction. On a larger board it
/// rates fewer placements.
class Planner {
public:
    /// What the planner reads of a game. It owns nothing.
    struct View {
        const Mode& mode;
        const Board& board;
        Piece piece;
        std::optional<FigureIndex> held;
        bool can_hold = false;
        std::span<const FigureIndex> previews;
    };

    explicit Planner(const Mode& mode);

    /// For a game of the planner's mode that has a piece in play.
    [[nodiscard]] Plan choose(const Game& game, MoveGenerator& moves);
    [[nodiscard]] Plan choose(const View& view, MoveGenerator& moves);

private:
    struct Candidate {
        Plan plan;
        Rating rating = 0;
        std::optional<FigureIndex> next;  ///< What would be played after it, if that is shown.
    };

    [[nodiscard]] std::span<const Piece> shortlist(const Mode& mode, const Board& board, const Piece& from,
                                                   MoveGenerator& moves);
    [[nodiscard]] Rating rate(const Mode& mode, const Board& board, const Piece& piece);
    [[nodiscard]] Rating look_ahead(const View& view, const Candidate& candidate, MoveGenerator& moves);

    std::size_t boards_;  ///< How many boards one choice may rate.
    Style style_ = Style::survive;
    Board first_;
    Board trial_;
    std::vector<Piece> shortlist_;
    std::vector<Candidate> candidates_;
};

}  // namespace skewfall::rules
