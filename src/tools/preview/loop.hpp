#pragma once

#include <optional>
#include <set>
#include <vector>

#include <tools/preview/preview_scene.hpp>

// Makes animations of different lengths loop together.
namespace skewfall::preview {

/// The least multiple of `unit` that is no less than `time`. Neither may be negative, nor `unit` zero.
[[nodiscard]] Milliseconds rounded_up(Milliseconds time, Milliseconds unit);

/// Plays `clip` for ever, at the speed nearest its own that fits whole passes into `period`. A clip that is far
/// longer than the period keeps its speed, as does any if the period is zero.
[[nodiscard]] Playback looping(const SpriteClip& clip, Milliseconds period);

/// A time of at least `least` that holds a whole number of each of `passes`; or, if that is too long, a shorter time
/// that nearly does.
[[nodiscard]] Milliseconds common_period(const std::set<Milliseconds>& passes, Milliseconds least = {});

/// Whether any block plays a clip of several frames.
[[nodiscard]] bool has_motion(const Scene& scene);

/// If any animation ends, makes the whole preview restart soon after the last one does. The preview must be at time
/// zero.
void repeat_what_ends(PreviewScene& preview_scene);

/// A preview with `arrange` fits its loops to its period. This makes the loops play at their own speeds instead.
void keep_true_speeds(PreviewScene& preview_scene);

inline constexpr Milliseconds longest_loop{60'000};

struct LoopPlan {
    struct Frame {
        Milliseconds time;
        Milliseconds duration;
    };

    std::vector<Frame> frames;  ///< At least one.
    bool cut_short = false;     ///< The loop is cut at `longest_loop`, so its end does not meet its start.
    bool out_of_step = false;   ///< The loops do not end together within `longest_loop`, so some jump at its end.
    int frame_rate = 50;        ///< Frames a second that are enough to show every frame.

    [[nodiscard]] Milliseconds length() const {
        return frames.back().time + frames.back().duration - frames.front().time;
    }
    /// How much of the loop has passed at `time`, from 0 to 1.
    [[nodiscard]] double share_at(Milliseconds time) const { return Seconds{time - frames.front().time} / length(); }
};

struct LoopOptions {
    std::optional<Milliseconds> start;  ///< If empty, a time by which every loop has begun.
    bool retime = false;  ///< Whether to change the speeds of loops that would take over 12 s to end together.
};

/// The times at which to draw the preview for a loop that has no jump: those at which something changes, as
/// near as a GIF can show, and at most 1,000. An animation that plays once is shown to its end, and held.
[[nodiscard]] LoopPlan plan_loop(PreviewScene& preview_scene, const LoopOptions& options = {});

/// For what never stands still. Its frames last a whole number of a GIF's ticks.
inline constexpr int usual_frame_rate = 25;

/// Frames at an even rate. The last one stretches or shrinks to end at `length`, which must be positive.
[[nodiscard]] LoopPlan even_plan(Milliseconds start, Milliseconds length, int frame_rate = usual_frame_rate);

}  // namespace skewfall::preview
