#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/replay/match_replay.hpp>

namespace skewfall::game {

/// Who played a match, and how it ended.
struct MatchSummary {
    std::vector<MatchPlayer> players;
    std::vector<int> wins;  ///< In rounds, by player.
    std::optional<std::size_t> winner;

    bool operator==(const MatchSummary&) const = default;
};

/// The start of `Mode::seed_title` in a game on the daily seed. The date follows.
inline constexpr std::string_view daily_title = "Daily";

/// The games that the history follows as one mode.
struct Series {
    std::string name;
    std::uint64_t key = 0;

    bool operator==(const Series&) const = default;
};

/// The header of a replay file: enough to list the game and to rank it.
struct Record {
    std::filesystem::path file;
    std::string mode_name;
    std::uint64_t mode_key = 0;  ///< See `key_of`.
    rules::Ranking ranking = rules::Ranking::score;
    bool bot = false;
    Date date;
    Outcome outcome;  ///< Of a match, only its time, and the lines and pieces of `own_board`.
    std::optional<MatchSummary> match;
    Interruptions interruptions;
    std::optional<Series> daily;  ///< Of a game on the daily seed: its mode, without the date.

    [[nodiscard]] std::uint64_t series_key() const { return daily ? daily->key : mode_key; }
    [[nodiscard]] std::string_view series_name() const { return daily ? daily->name : mode_name; }
    /// Whether its time, and not its score, is the figure to show.
    [[nodiscard]] bool ranked_by_time() const { return ranking != rules::Ranking::score; }

    bool operator==(const Record&) const = default;
};

[[nodiscard]] Record record_of(const Replay& replay, std::filesystem::path file = {});
[[nodiscard]] Record record_of(const MatchReplay& match, std::filesystem::path file = {});

/// Equal for two modes only if they have the same title and rules. The player's choice of rotation is ignored.
[[nodiscard]] std::uint64_t key_of(const rules::Mode& mode);

/// Whether a game can be a personal best: a person played all of it alone, and in a race, reached the goal.
[[nodiscard]] bool counts(const Record& record);

/// Whether `record` is better than `other`. Both must count, and be of one mode. The earlier game wins a tie.
[[nodiscard]] bool beats(const Record& record, const Record& other);

}  // namespace skewfall::game
