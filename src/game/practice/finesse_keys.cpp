#include <algorithm>
#include <array>
#include <utility>

#include <game/practice/finesse_keys.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::game {
namespace {

/// Of two routes that are equally short, the one that starts earlier in this list is shown. Taps are quickest.
constexpr auto finesse_choices = std::to_array<FinesseKey>({{rules::Action::left},
                                                            {rules::Action::right},
                                                            {rules::Action::left, true},
                                                            {rules::Action::right, true},
                                                            {rules::Action::turn_clockwise},
                                                            {rules::Action::turn_anticlockwise}});

rules::Piece after_key(const rules::Board& board, const rules::Figure& figure, rules::Piece piece, FinesseKey key) {
    if (!is_shift(key.action)) {
        const bool clockwise = key.action == rules::Action::turn_clockwise;
        const auto turn = turned(board, figure, piece, clockwise ? rules::Turn::clockwise : rules::Turn::anticlockwise);
        return turn ? turn->piece : piece;
    }
    for (int cell = 0; cell < (key.held ? board.width() : 1); ++cell)
        piece = moved(board, figure, piece, {key.action == rules::Action::left ? -1 : 1, 0}).value_or(piece);
    return piece;
}

}  // namespace

std::vector<FinesseKey> finesse_keys(const rules::Mode& mode, const rules::Piece& piece) {
    struct Reached {
        rules::Piece piece;
        std::vector<FinesseKey> keys;
    };
    const rules::Board board{mode};
    const rules::Figure& figure = mode.figures[piece.figure];
    const rules::Outlines outlines{figure};
    const rules::Piece landed = dropped(board, figure, piece);
    std::vector<Reached> reached{{spawned(mode, piece.figure), {}}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        Reached from = reached[next];
        if (same_cells(outlines, dropped(board, figure, from.piece), landed)) {
            from.keys.push_back({rules::Action::hard_drop});
            return std::move(from.keys);
        }
        for (const FinesseKey key : finesse_choices) {
            const rules::Piece to = after_key(board, figure, from.piece, key);
            const auto is_alike = [&to](const Reached& old) {
                return old.piece.orientation == to.orientation && old.piece.position.x == to.position.x;
            };
            if (std::ranges::none_of(reached, is_alike))
                reached.emplace_back(Reached{to, from.keys}).keys.push_back(key);
        }
    }
    return {};
}

}  // namespace skewfall::game
