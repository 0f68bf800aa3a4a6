#include <algorithm>
#include <tuple>

#include <game/bot/planner.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules {
namespace {

/// The total cells of the boards that one choice rates.
constexpr int cell_budget = 400'000;

/// How many of the best placements are tried with the next piece too.
constexpr std::size_t beam_width = 6;

/// The piece in play, the one from hold, and the next after each placement of the beam.
constexpr std::size_t searches_per_choice = 2 + beam_width;

constexpr Rating losing_rating = -1'000'000'000'000;

std::optional<FigureIndex> preview_at(const Planner::View& view, std::size_t index) {
    return index < view.previews.size() ? std::optional{view.previews[index]} : std::nullopt;
}

std::optional<Piece> spawned_if_fits(const Mode& mode, const Board& board, std::optional<FigureIndex> figure) {
    return figure ? moved(board, mode.figures[*figure], spawned(mode, *figure), {}) : std::nullopt;
}

}  // namespace

Planner::Planner(const Mode& mode)
    : boards_{static_cast<std::size_t>(cell_budget / mode.columns / (mode.rows + mode.hidden_rows))},
      first_{mode},
      trial_{mode} {
    shortlist_.resize(std::max<std::size_t>(boards_ / searches_per_choice, 1));
    candidates_.reserve(2 * shortlist_.size());
}

Plan Planner::choose(const Game& game, MoveGenerator& moves) {
    return choose({game.mode(), game.board(), game.piece().value(), game.held(), game.can_hold(), game.previews()},
                  moves);
}

Plan Planner::choose(const View& view, MoveGenerator& moves) {
    const Mode& mode = view.mode;
    const Board& board = view.board;
    // Under instant gravity, a stack that is built for quads soon walls pieces off from its sides.
    style_ = moves.instant_gravity() ? Style::survive : style_for(mode, board);
    candidates_.clear();
    const auto consider = [&](const Piece& from, bool hold, std::optional<FigureIndex> next) {
        for (const Piece& piece : shortlist(mode, board, from, moves))
            candidates_.push_back({{piece, hold}, rate(mode, board, piece), next});
    };
    consider(view.piece, false, preview_at(view, 0));
    if (const auto incoming = spawned_if_fits(mode, board, view.held ? view.held : preview_at(view, 0));
        incoming && view.can_hold)
        consider(*incoming, true, preview_at(view, view.held ? 0 : 1));
    if (candidates_.empty()) return {dropped(board, mode.figures[view.piece.figure], view.piece)};

    const auto best = [this] { return std::ranges::max_element(candidates_, {}, &Candidate::rating); };
    const auto sees_next = [](const Candidate& candidate) { return candidate.next.has_value(); };
    if (style_ == Style::quads || boards_ < searches_per_choice || !std::ranges::all_of(candidates_, sees_next))
        return best()->plan;

    std::optional<Candidate> chosen;
    for (std::size_t rank = 0; rank < beam_width && !candidates_.empty(); ++rank) {
        const auto tried = best();
        tried->rating = look_ahead(view, *tried, moves);
        if (!chosen || tried->rating > chosen->rating) chosen = *tried;
        candidates_.erase(tried);
    }
    return chosen.value().plan;
}

/// The lowest placements. The order is total, because sorts differ between libraries in how they break ties.
std::span<const Piece> Planner::shortlist(const Mode& mode, const Board& board, const Piece& from,
                                          MoveGenerator& moves) {
    const auto depth = [](const Piece& piece) {
        return std::tuple{piece.position.y, piece.position.x, piece.orientation};
    };
    const std::span<const Piece> all = moves.placements(board, mode.figures[from.figure], from);
    return {shortlist_.begin(), std::ranges::partial_sort_copy(all, shortlist_, {}, depth, depth).out};
}

Rating Planner::rate(const Mode& mode, const Board& board, const Piece& piece) {
    trial_ = board;
    const Rating of_move = play_move(mode, trial_, piece, style_);
    return of_move + rate_stack(mode, trial_, style_);
}

Rating Planner::look_ahead(const View& view, const Candidate& candidate, MoveGenerator& moves) {
    const Mode& mode = view.mode;
    first_ = view.board;
    const Rating of_move = play_move(mode, first_, candidate.plan.target, style_);
    Rating of_next = losing_rating;
    if (const auto next = spawned_if_fits(mode, first_, candidate.next))
        for (const Piece& piece : shortlist(mode, first_, *next, moves))
            of_next = std::max(of_next, rate(mode, first_, piece));
    return of_move + of_next;
}

}  // namespace skewfall::rules
