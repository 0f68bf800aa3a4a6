#include <utility>

#include <game/replay/match_recorder.hpp>

namespace skewfall::game {

namespace {

/// Room for some minutes of fast play, so that recording seldom allocates.
constexpr std::size_t spare_steps = 8192;

MatchReplay new_match(rules::MatchSetup setup, std::vector<MatchPlayer> players, std::uint64_t mode_file_id) {
    const Date date = date_now();
    rules::Standing standing = first_standing(setup);
    return {.setup = std::move(setup),
            .players = std::move(players),
            .standing = std::move(standing),
            .date = date,
            .file_name = fresh_file_name(date),
            .mode_file_id = mode_file_id};
}

}  // namespace

MatchRecorder::MatchRecorder(rules::MatchSetup setup, std::vector<MatchPlayer> players, std::uint64_t mode_file_id)
    : replay_{new_match(std::move(setup), std::move(players), mode_file_id)},
      round_{next_round(replay_.setup, replay_.standing)},
      steps_(round_.size()) {
    for (std::vector<RecordedStep>& steps : steps_) steps.reserve(spare_steps);
}

bool MatchRecorder::apply(std::size_t board, const rules::Step& step) {
    // Only with a clock of its own can a board be behind a verdict, or not yet know of one.
    const bool decided = replay_.setup.delivery == rules::Delivery::at_once && round_.verdict();
    if (round_ended_ || decided || !round_.apply(board, step)) return false;
    steps_[board].push_back({round_.game(board).time(), step});
    return true;
}

void MatchRecorder::end_round() {
    if (std::exchange(round_ended_, true)) return;
    const std::optional<rules::Verdict> verdict = round_.verdict();
    const Milliseconds last = verdict ? verdict->time : round_.time();
    RecordedRound record{steps_, verdict ? last + Milliseconds{1} : last};
    for (std::vector<RecordedStep>& steps : record.boards)
        std::erase_if(steps, [last](const RecordedStep& step) { return step.time > last; });

    if (replay_.setup.delivery == rules::Delivery::on_receipt) {
        // The winner has played on for as long as the news took to come, so the round is played again without that.
        add_round(std::move(record));
        return;
    }
    replay_.rounds.push_back(std::move(record));
    replay_.date = date_now();
    count_round(replay_.standing, replay_.setup, round_);
}

void MatchRecorder::add_round(RecordedRound record) {
    round_ended_ = true;
    const RecordedRound& added = replay_.rounds.emplace_back(std::move(record));
    replay_.date = date_now();
    RoundRerun rerun{next_round(replay_.setup, replay_.standing), added};
    rerun.play_to(added.length);
    count_round(replay_.standing, replay_.setup, rerun.round());
}

void MatchRecorder::begin_round() {
    const rules::Round next = next_round(replay_.setup, replay_.standing);
    round_ = next;  // A copy, since a move would change the games' addresses.
    for (std::vector<RecordedStep>& steps : steps_) steps.clear();
    round_ended_ = false;
}

}  // namespace skewfall::game
