#include <algorithm>
#include <tuple>
#include <utility>

#include <game/net/round_log.hpp>

namespace skewfall::game::net {
namespace {

using namespace std::chrono_literals;

/// Longer than a connection may be silent, so that no honest player reaches it.
constexpr Milliseconds receipt_limit{15'000};

}  // namespace

RoundLog::RoundLog(const rules::MatchSetup& setup, const rules::Standing& standing, int leniency)
    : first_{next_round(setup, standing)}, round_{first_}, boards_(first_.size()), leniency_{leniency} {}

std::optional<Cause> RoundLog::add(const Progress& progress) {
    const std::size_t board = progress.board;
    for (const auto& [time, step] : progress.steps) {
        if (const std::optional<Cause> fault = play_to(board, time)) return fault;
        if (boards_[board].inputs >= leniency_ * inputs_allowed(time)) return Cause::bad_message;
        if (!apply(board, step)) return Cause::out_of_step;
    }
    if (const std::optional<Cause> fault = play_to(board, progress.time)) return fault;
    if (hash_of(round_.game(board)) != progress.hash) return Cause::out_of_step;
    return std::nullopt;
}

void RoundLog::resign(std::size_t board) { std::ignore = apply(board, rules::Resign{}); }

Progress RoundLog::take_progress(std::size_t board, std::uint64_t round_number) {
    BoardLog& log = boards_[board];
    const std::span fresh = steps(board).subspan(std::exchange(log.steps_taken, log.steps.size()));
    const rules::Game& game = round_.game(board);
    return {round_number, board, game.time(), {fresh.begin(), fresh.end()}, hash_of(game)};
}

bool RoundLog::ignores_garbage(std::size_t board) const {
    const rules::Game& game = round_.game(board);
    return !game.ending() && std::ranges::any_of(boards_[board].owed, [&](const std::deque<Milliseconds>& times) {
        return !times.empty() && game.time() - times.front() > leniency_ * receipt_limit;
    });
}

RecordedRound RoundLog::record() const { return steps_before(round_.verdict().value().time + 1ms); }

RecordedRound RoundLog::record_with_resignations(Boards leavers, Milliseconds time) const {
    time = std::min(time, round_.time());
    RecordedRound record = steps_before(time);
    RoundRerun rerun{first_, record};
    rerun.play_to(time);
    rules::Round round = rerun.round();
    for (std::size_t board = 0; board < round.size() && !round.verdict(); ++board)
        if (leavers[board] && round.apply(board, rules::Resign{}))
            record.boards[board].push_back({time, rules::Resign{}});
    round.advance_to(time + 1ms);

    record.length = round.verdict().value().time + 1ms;
    for (std::vector<RecordedStep>& steps : record.boards)
        std::erase_if(steps, [&record](const RecordedStep& step) { return step.time >= record.length; });
    return record;
}

std::optional<Cause> RoundLog::play_to(std::size_t board, Milliseconds time) {
    const rules::Game& game = round_.game(board);
    if (time < game.time()) return Cause::bad_message;
    const std::int64_t allowed = leniency_ * work_allowed(time);
    round_.advance_board(board, time, round_.work() - game.work() + allowed);
    note_attacks();
    if (game.work() > allowed) return Cause::overworked;
    if (game.time() != time) return Cause::out_of_step;
    return std::nullopt;
}

bool RoundLog::apply(std::size_t board, const rules::Step& step) {
    if (!round_.apply(board, step)) return false;
    BoardLog& log = boards_[board];
    log.steps.push_back({round_.game(board).time(), step});
    if (const auto* receive = std::get_if<rules::Receive>(&step); receive == nullptr) ++log.inputs;
    else if (!log.owed[receive->from].empty()) log.owed[receive->from].pop_front();
    note_attacks();
    return true;
}

void RoundLog::note_attacks() {
    for (const rules::Volley& volley : round_.volleys())
        boards_[volley.to].owed[volley.from].push_back(std::max(volley.time, round_.game(volley.to).time()));
    round_.clear_events();
}

RecordedRound RoundLog::steps_before(Milliseconds time) const {
    RecordedRound record{.length = time};
    for (const BoardLog& log : boards_)
        record.boards.emplace_back(log.steps.begin(),
                                   std::ranges::lower_bound(log.steps, time, {}, &RecordedStep::time));
    return record;
}

}  // namespace skewfall::game::net
