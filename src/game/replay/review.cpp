#include <algorithm>
#include <utility>

#include <game/replay/review.hpp>

namespace skewfall::game {
namespace {

/// Shorter than the gap between rounds, so that a round's last events are read before the next round replaces them.
constexpr Milliseconds review_step{1000};
static_assert(review_step < round_gap);

/// Bounds the memory that a hostile file can take. Later pieces are not listed.
constexpr std::size_t most_reviewed_pieces = 200'000;

}  // namespace

bool PlayedPiece::is_big() const {
    return attack >= 4 || clear.lines >= 4 || clear.perfect || (clear.spin == rules::Spin::full && clear.lines >= 2);
}

const PlayedPiece* PlayerLog::piece_at(Milliseconds time) const {
    const auto later = std::ranges::upper_bound(pieces, time, {}, &PlayedPiece::start);
    return later == pieces.begin() ? nullptr : &*(later - 1);
}

std::span<const KeyPress> PlayerLog::presses_between(Milliseconds start, Milliseconds end) const {
    const auto first = std::ranges::upper_bound(presses, start, {}, &KeyPress::time);
    return {first, std::ranges::upper_bound(first, presses.end(), end, {}, &KeyPress::time)};
}

std::span<const KeyPress> PlayerLog::presses_for(const PlayedPiece& piece) const {
    return presses_between(&piece == pieces.data() ? Milliseconds{-1} : (&piece - 1)->end, piece.end);
}

std::optional<Milliseconds> PlayerLog::step_piece(Milliseconds time, bool forwards) const {
    if (forwards) {
        const auto later = std::ranges::upper_bound(pieces, time, {}, &PlayedPiece::start);
        return later == pieces.end() ? std::nullopt : std::optional{later->start};
    }
    const PlayedPiece* earlier = piece_at(time - Milliseconds{1});
    return earlier == nullptr ? std::nullopt : std::optional{earlier->start};
}

std::optional<Milliseconds> PlayerLog::step_mark(Milliseconds time, bool forwards) const {
    std::optional<Milliseconds> found;
    for (const PlayedPiece& piece : pieces) {
        if (!piece.is_marked()) continue;
        if (forwards && piece.last_moment() > time) return piece.last_moment();
        if (!forwards && piece.last_moment() < time) found = piece.last_moment();
    }
    return found;
}

Review::Review(const Replay& replay) : run_{Rerun{replay}}, boards_(1) {
    for (const auto& [time, input] : replay.inputs)
        if (input.pressed) boards_.front().log.presses.push_back({time, input.action});
}

Review::Review(const MatchReplay& match) : run_{MatchRerun{match}}, boards_(match.players.size()) {
    const std::vector<Milliseconds> starts = round_starts(match);
    for (std::size_t round = 0; round < starts.size(); ++round)
        for (std::size_t board = 0; board < boards_.size(); ++board)
            for (const auto& [time, step] : match.rounds[round].boards[board])
                if (const auto* input = std::get_if<rules::Input>(&step); input != nullptr && input->pressed)
                    boards_[board].log.presses.push_back({starts[round] + time, input->action});
}

void Review::work() {
    std::int64_t budget = Rerun::frame_work;
    const auto advance = [this, &budget](auto& run) {
        const bool arrived = run.advance_toward(reached_ + review_step, budget);
        this->read_events(run);
        run.clear_events();
        if (arrived) reached_ += review_step;
        done_ = arrived && (reached_ >= run.length() || run.exhausted());
    };
    while (!done_ && budget > 0) std::visit(advance, run_);
}

void Review::read_events(const Rerun& run) { boards_.front().read(run.game(), Milliseconds{0}); }

void Review::read_events(const MatchRerun& run) {
    for (std::size_t board = 0; board < boards_.size(); ++board) {
        if (run.round_start() != round_start_) boards_[board].in_play = false;
        boards_[board].read(run.round().game(board), run.round_start());
    }
    round_start_ = run.round_start();
}

void Review::Board::read(const rules::Game& game, Milliseconds offset) {
    std::vector<PlayedPiece>& pieces = log.pieces;
    for (const rules::Event& event : game.events()) {
        if (pieces.size() >= most_reviewed_pieces) return;
        if (event.is<rules::Spawned>() && !std::exchange(in_play, true))
            pieces.push_back({.start = offset + event.time});
        if (pieces.empty()) continue;
        PlayedPiece& piece = pieces.back();
        if (in_play) piece.end = offset + event.time;
        if (const auto* attacked = event.as<rules::Attacked>()) piece.attack += attacked->lines;
        if (const auto* locked = event.as<rules::Locked>()) {
            piece.faults = locked->finesse_faults;
            piece.clear = locked->clear;
        }
        if (event.is<rules::Locked>() || event.is<rules::Undone>()) in_play = false;
    }
    if (in_play) pieces.back().end = offset + game.time();
}

}  // namespace skewfall::game
