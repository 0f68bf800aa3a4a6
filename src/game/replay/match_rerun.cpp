#include <algorithm>

#include <fmt/core.h>

#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_fields.hpp>

namespace skewfall::game {
namespace {

/// Each board of a round has its own copy of the mode, which takes far more memory than it does in a file.
std::int64_t size_of_round(const rules::MatchSetup& setup) {
    constexpr std::int64_t cells_a_byte = 64;
    const rules::Mode& mode = setup.mode;
    ByteWriter stored;
    stored(mode);
    const std::int64_t cells = std::int64_t{mode.columns} * (mode.rows + mode.hidden_rows);
    return std::ssize(setup.entrants) * (cells + cells_a_byte * std::ssize(stored.bytes()));
}

}  // namespace

MatchRerun::MatchRerun(const MatchReplay& match, std::int64_t most_work)
    : match_{&match},
      standing_{first_standing(match.setup)},
      rerun_{next_round(match.setup, standing_), match.rounds.front()},
      size_{size_of_round(match.setup)},
      most_work_{most_work} {}

void MatchRerun::skip_to(Milliseconds time) {
    std::int64_t unlimited = INT64_MAX;
    skip_toward(time, unlimited);
}

bool MatchRerun::play_to(Milliseconds time, bool keep_events, std::int64_t& budget) {
    const auto spend = [&](std::int64_t work) {
        budget -= work;
        work_ += work;
    };
    if (!keep_events) clear_events();
    while (!exhausted()) {
        if (budget <= 0) return false;
        // No more than a frame's work at a time, so that events that are not wanted never pile up.
        const std::int64_t before = rerun_.work();
        const std::int64_t allowed = std::min({budget, Rerun::frame_work, most_work_ - work_});
        const bool reached = rerun_.play_to(time - round_start_, before + allowed);
        spend(rerun_.work() - before);
        if (!keep_events) clear_events();
        time_ = std::max(time_, round_start_ + round().time());
        if (!reached) continue;

        const bool is_last = index_ + 1 == match_->rounds.size();
        const Milliseconds end = round_start_ + record().length + (is_last ? Milliseconds{0} : round_gap);
        time_ = std::max(time_, std::min(time, end));
        if (is_last || time < end) break;
        begin_next_round();
        spend(size_);
    }
    if (!keep_events) clear_events();
    return true;
}

void MatchRerun::begin_next_round() {
    if (!fault_) fault_ = fault_in_round();
    count_round(standing_, match_->setup, round());
    round_start_ += record().length + round_gap;
    ++index_;
    rerun_ = RoundRerun{next_round(match_->setup, standing_), record()};
}

std::optional<std::string> MatchRerun::fault_in_round() const {
    const std::optional<rules::Verdict> verdict = round().verdict();
    if (standing_.over) return fmt::format("round {} comes after the end of the match", index_ + 1);
    if (!rerun_.took_every_step()) return fmt::format("round {} has a step that cannot have happened", index_ + 1);
    if (verdict && record().length != verdict->time + Milliseconds{1})
        return fmt::format("round {} does not end when it says", index_ + 1);
    return std::nullopt;
}

MatchCheck MatchRerun::check() const {
    MatchCheck check{standing_, fault_ ? fault_ : fault_in_round()};
    count_round(check.standing, match_->setup, round());
    if (!check.fault && check.standing != match_->standing)
        check.fault = "its inputs do not give the result that it records";
    return check;
}

Result<MatchCheck> check_match(const MatchReplay& match, const std::filesystem::path& file) {
    MatchRerun rerun{match};
    rerun.skip_to(rerun.length());
    if (rerun.exhausted()) return too_much_work(file);
    return rerun.check();
}

}  // namespace skewfall::game
