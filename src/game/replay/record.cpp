#include <algorithm>
#include <tuple>
#include <utility>

#include <game/replay/record.hpp>
#include <game/replay/replay_fields.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t longest_listed_name = 120;  ///< In bytes.

/// Truncates at a UTF-8 character boundary.
std::string listed_name(std::string name) {
    std::size_t size = std::min(name.size(), longest_listed_name);
    while (size > 0 && (static_cast<unsigned char>(name[size]) & 0xc0U) == 0x80U) --size;
    name.resize(size);
    return name;
}

/// The same mode for every result of `with_rotation`.
rules::Mode with_plain_rotation(const rules::Mode& mode) {
    const auto kicks_of_i = [](bool srs_plus) {
        const rules::Mode lone{.figures = {{.kicks = rules::srs_i_kicks()}}};
        return rules::with_rotation(lone, {.srs_plus = srs_plus, .half_turns = false}).figures.front().kicks;
    };
    rules::Mode plain = rules::with_rotation(mode, {.half_turns = false});
    const rules::KickTable plus = kicks_of_i(true);
    for (rules::Figure& figure : plain.figures)
        if (figure.kicks == plus) figure.kicks = kicks_of_i(false);
    return plain;
}

std::optional<Series> daily_series(const rules::Mode& mode) {
    if (!mode.seed_title.starts_with(daily_title)) return std::nullopt;
    rules::Mode any_day = mode;
    any_day.seed_title = daily_title;
    return Series{listed_name(rules::title_of(any_day)), key_of(any_day)};
}

}  // namespace

Record record_of(const Replay& replay, std::filesystem::path file) {
    return {.file = std::move(file),
            .mode_name = listed_name(rules::title_of(replay.mode)),
            .mode_key = key_of(replay.mode),
            .ranking = replay.mode.ranking,
            .bot = replay.bot,
            .date = replay.date,
            .outcome = replay.outcome,
            .interruptions = replay.interruptions,
            .daily = daily_series(replay.mode)};
}

Record record_of(const MatchReplay& match, std::filesystem::path file) {
    MatchSummary summary{.players = match.players, .winner = match.standing.winner};
    for (MatchPlayer& player : summary.players) player.name = listed_name(player.name);
    for (const rules::Totals& totals : match.standing.players) summary.wins.push_back(totals.wins);
    const rules::Totals& own = match.standing.players[own_board(match.players)];
    const auto listed = [](std::int64_t count) { return static_cast<int>(std::min<std::int64_t>(count, INT32_MAX)); };
    return {.file = std::move(file),
            .mode_name = listed_name(match.setup.mode.name),
            .mode_key = key_of(match.setup.mode),
            .bot = std::ranges::all_of(match.players, &MatchPlayer::bot),
            .date = match.date,
            .outcome = {.lines = listed(own.lines), .pieces = listed(own.pieces), .time = time_played(match)},
            .match = std::move(summary)};
}

std::uint64_t key_of(const rules::Mode& mode) {
    rules::Mode plain = with_plain_rotation(mode);
    plain.description.clear();
    plain.first_level_number = 1;
    // These change a score so little that Classic's bests from before they existed still count.
    plain.scoring.level_after_clear = plain.scoring.soft_drop_until_lock = false;
    ByteWriter out;
    out(plain);
    return checksum(out.bytes());
}

bool counts(const Record& record) {
    if (record.bot || record.match || record.interruptions.taken_over) return false;
    if (record.ranking == rules::Ranking::time) return record.outcome.ending == rules::Ending::goal_reached;
    return record.ranking == rules::Ranking::longest ? record.outcome.pieces > 0 : record.outcome.score > 0;
}

bool beats(const Record& record, const Record& other) {
    if (record.ranking == rules::Ranking::longest)
        return std::tie(other.outcome.time, record.date) < std::tie(record.outcome.time, other.date);
    if (record.ranking == rules::Ranking::time)
        return std::tie(record.outcome.time, record.date) < std::tie(other.outcome.time, other.date);
    return std::tie(other.outcome.score, record.date) < std::tie(record.outcome.score, other.date);
}

}  // namespace skewfall::game
