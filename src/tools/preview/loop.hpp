#pragma once

#include <optional>
#include <set>
#include <vector>

#include <tools/preview/preview_scene.hpp>

// Making animations of unlike lengths come round together.
namespace skewfall::preview {

/// The least multiple of `unit` that is no less than `time`. Neither may be negative, nor `unit` zero.
[[nodiscard]] Milliseconds rounded_up(Milliseconds time, Milliseconds unit);

/// Plays `clip` for ever, at the speed nearest its own that fits whole passes into `period`. A clip that is far
/// longer than the period keeps its speed, as does any if the period is zero.
[[nodiscard]] Playback looping(const SpriteClip& clip, Milliseconds period);

/// A time of at least `least` that holds a whole number of each of `passes`; or, where that would be tedious, a shorter
/// one that nearly does.
[[nodiscard]] Milliseconds common_period(const std::set<Milliseconds>& passes, Milliseconds least = {});

/// Whether any block plays a clip of several frames.
[[nodiscard]] bool has_motion(const Scene& scene);

/// If some animation in `exhibit`, which is at time zero, comes to an end, has the whole start over soon after the
/// last.
void repeat_what_ends(PreviewScene& preview_scene);

/// An exhibit that arranges itself fits its blocks' loops to its period. This plays them at their own speeds instead.
void keep_true_speeds(PreviewScene& preview_scene);

inline constexpr Milliseconds longest_gif{60'000};

struct GifTimeline {
    struct Shot {
        Milliseconds time;
        Milliseconds duration;
    };

    std::vector<Shot> shots;   ///< At least one.
    bool cut_short = false;    ///< The whole would be more than `longest_gif`, so its end does not meet its start.
    bool out_of_step = false;  ///< Its loops do not end together within `longest_gif`, so some jump at its end.
};

struct GifOptions {
    std::optional<Milliseconds> start;  ///< With none, a time by which every loop has begun.
    bool retime = false;  ///< Whether to change the speeds of loops that would take over 12 s to come round together.
};

/// The moments at which to draw `exhibit` for a GIF whose end meets its start: those at which something changes, or as
/// near as a GIF can show, and at most 1,000. What plays once is shown to its end, and held.
[[nodiscard]] GifTimeline plan_gif(PreviewScene& preview_scene, const GifOptions& options = {});

}  // namespace skewfall::preview
