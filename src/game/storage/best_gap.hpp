#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <vector>

#include <game/replay/session.hpp>
#include <game/storage/archive.hpp>

namespace skewfall::game {

/// How a game in play compares with a personal best. Another thread loads the best and plays it through.
class BestGap {
public:
    /// `archive` must outlive it. `session` is the game to follow, which may be under way.
    BestGap(const Archive& archive, const Record& best, const Session& session);
    BestGap(const BestGap&) = delete;
    BestGap& operator=(const BestGap&) = delete;
    ~BestGap() { stop_ = true; }

    /// This game less the best, in what the mode is ranked by: points, or milliseconds. Call it once a frame. There is
    /// none until the best has been played through, or before there is anything to compare.
    /// - A race compares the times at which the same progress was reached.
    /// - A score is compared at the same time if the mode has a time limit, and otherwise at each clear.
    /// - A longest time is compared with the whole of the best.
    [[nodiscard]] std::optional<std::int64_t> follow(const rules::Game& game);

private:
    struct Sample {
        Milliseconds time{0};
        int lines = 0;              ///< The most so far, since an undo lowers them.
        std::int64_t progress = 0;  ///< Likewise. See `pace_progress`.
    };

    struct Traces {
        std::vector<Sample> best;
        std::vector<Sample> so_far;  ///< Of the game in play, up to when it was first followed.
    };

    [[nodiscard]] std::vector<Sample> trace(const Replay& replay) const;
    void take(Traces traces);
    [[nodiscard]] std::optional<std::int64_t> race_gap(Milliseconds time) const;
    [[nodiscard]] std::optional<std::int64_t> score_gap(const rules::Game& game) const;

    Milliseconds length_;
    std::vector<Sample> samples_;  ///< From time 0, wherever one differs from the one before.
    std::int64_t progress_ = 0;    ///< Of the game in play.
    Milliseconds progress_time_{0};
    int lines_ = 0;
    std::int64_t score_at_lines_ = 0;
    std::atomic<bool> stop_ = false;
    std::future<Traces> tracing_;
};

}  // namespace skewfall::game
