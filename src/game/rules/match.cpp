#include <algorithm>

#include <game/rules/match.hpp>

namespace skewfall::rules {

namespace {

void add_game(Totals& totals, const Game& game) {
    const Tally& tally = game.tally();
    totals.resigned = game.ending() == Ending::resigned;
    totals.time += game.time();
    totals.pieces += tally.pieces;
    totals.lines += tally.lines;
    totals.attack += tally.attack;
    totals.sent += tally.sent;
    totals.received += tally.received;
    totals.best_combo = std::max(totals.best_combo, tally.best_combo);
    totals.best_chain = std::max(totals.best_chain, tally.best_chain);
}

}  // namespace

std::optional<std::string> find_fault(const MatchSetup& setup) {
    if (auto fault = find_fault(setup.mode)) return fault;
    if (!setup.mode.match) return "the mode is not one for a match";
    if (setup.entrants.size() < fewest_boards || setup.entrants.size() > most_boards)
        return "a match has two to four players";
    for (const Entrant& entrant : setup.entrants) {
        if (auto fault = find_fault(entrant.handling)) return fault;
        if (auto fault = find_fault(entrant.handicap, setup.mode)) return fault;
    }
    return std::nullopt;
}

Standing first_standing(const MatchSetup& setup) { return {.players = std::vector<Totals>(setup.entrants.size())}; }

Round next_round(const MatchSetup& setup, const Standing& standing) {
    // The first round has the match's own seed, so it deals the same pieces as a game that is played alone.
    const Seed seed = standing.rounds == 0
                          ? setup.seed
                          : Random{setup.seed ^ Random{static_cast<Seed>(standing.rounds)}.next()}.next();
    Round round{setup.mode, setup.entrants, seed, setup.delivery};
    for (std::size_t board = 0; board < round.size(); ++board)
        if (standing.players[board].resigned) round.apply(board, Resign{});
    return round;
}

void count_round(Standing& standing, const MatchSetup& setup, const Round& round) {
    ++standing.rounds;
    std::vector<Totals>& players = standing.players;
    for (std::size_t board = 0; board < round.size(); ++board) add_game(players[board], round.game(board));

    const std::optional<std::size_t> winner = round.verdict().value_or(Verdict{}).winner;
    if (winner && ++players[*winner].wins >= setup.mode.match.value_or(MatchRules{}).rounds_to_win) {
        standing.over = true;
        standing.winner = winner;
    } else if (std::ranges::count(players, false, &Totals::resigned) < 2) {
        standing.over = true;
        if (const auto last = std::ranges::find(players, false, &Totals::resigned); last != players.end())
            standing.winner = static_cast<std::size_t>(last - players.begin());
    }
}

std::uint64_t hash_of(const Game& game) {
    std::uint64_t hash = 0;
    const auto mix = [&hash](auto... values) {
        ((hash = Random{hash ^ static_cast<std::uint64_t>(values)}.next()), ...);
    };
    const Board& board = game.board();
    for (int y = 0; y < board.stack_height(); ++y)
        for (int x = 0; x < board.width(); ++x) mix(board.at({x, y}).figure);
    const Piece piece = game.piece().value_or(Piece{});
    mix(game.time().count(), game.phase(), piece.figure, piece.orientation, piece.position.x, piece.position.y);
    mix(game.held().value_or(Cell::nothing));
    for (const FigureIndex figure : game.previews()) mix(figure);
    for (const Packet& packet : game.incoming().packets()) mix(packet.lines, packet.ready.count());
    const Tally& tally = game.tally();
    mix(tally.score, tally.pieces, tally.lines, tally.streak, tally.chain, tally.attack, tally.sent, tally.received);
    if (!has_chains(game.mode())) return hash;

    for (int y = 0; y < board.stack_height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.at({x, y});
            mix(cell.joins, cell.special, cell.plugs, cell.lit);
        }
    }
    const auto mix_specials = [&mix](PieceSpecials specials) { mix(specials.kind, specials.block); };
    mix_specials(game.piece_specials());
    mix_specials(game.held_specials());
    for (std::size_t index = 0; index < game.previews().size(); ++index) mix_specials(game.preview_specials(index));
    mix(tally.specials);
    return hash;
}

}  // namespace skewfall::rules
