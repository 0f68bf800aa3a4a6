#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <game/replay/record.hpp>

// What a player's stored games add up to. It needs only their headers, so games of every version count.

namespace skewfall::game {

struct PlayTotals {
    std::int64_t games = 0;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
    Milliseconds time{0};

    /// Leaves out what the player did not play: a bot's game, and a replay up to where it was taken over.
    void add(const Record& record);
};

struct ModeProgress {
    static constexpr std::size_t top_size = 10;

    std::uint64_t key = 0;
    std::string label;  ///< Its name; and a number, if a mode with more games has that name too.
    Date last_played;
    PlayTotals totals;
    std::vector<const Record*> counted;  ///< The finished games that can be bests, oldest first.
    std::vector<const Record*> top;      ///< The best of those, best first.
};

struct Progress {
    PlayTotals totals;
    /// One for each `Record::series_key`, the last played first. Those that only the bot played come last.
    std::vector<ModeProgress> modes;
};

/// Each list is latest first. The result points into `finished`.
[[nodiscard]] Progress progress_of(std::span<const Record> finished, std::span<const Record> unfinished);

/// The results of a mode's `counted` games, in order, in points or seconds.
struct Trend {
    static constexpr std::size_t averaged_games = 10;

    std::vector<float> results;
    std::vector<float> bests;     ///< The best up to each game.
    std::vector<float> averages;  ///< Of the last `averaged_games` up to each game.
};

[[nodiscard]] Trend trend_of(const ModeProgress& mode);

/// `best` groups games by mode, and puts last those that cannot be a best. The others begin with the highest value.
enum class SortKey : std::uint8_t { date, best, score, lines, time, pace };

struct HistoryOrder {
    SortKey key = SortKey::date;
    bool reversed = false;

    bool operator==(const HistoryOrder&) const = default;
};

/// Games that tie keep their order.
void sort_games(std::vector<const Record*>& games, HistoryOrder order);

}  // namespace skewfall::game
