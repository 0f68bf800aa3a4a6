#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <tuple>
#include <utility>

#include <skewfall/formats/gif_writer.hpp>

#include <tools/preview/loop.hpp>

namespace skewfall::preview {
namespace {

using FineTime = std::chrono::duration<double, std::milli>;

constexpr Milliseconds longest_exact_period{12'000};
constexpr Milliseconds longest_fitted_period{8000};
constexpr double unnoticed_stretch = 0.04;
constexpr Milliseconds final_hold{700};
constexpr std::chrono::hours longest_repeated_run{24};
constexpr int most_loop_frames = 1000;  // Bounds the time that a loop takes to draw, and its size.

/// What `pass` must be divided by for whole passes to fill `period`.
double speed_to_fit(FineTime pass, Milliseconds period) {
    const double passes = period / pass;
    return passes < 0.5 ? 1 : std::round(passes) / passes;
}

double worst_stretch(const std::set<Milliseconds>& passes, Milliseconds period) {
    double worst = 0;
    for (const Milliseconds pass : passes) worst = std::max(worst, std::abs(speed_to_fit(pass, period) - 1));
    return worst;
}

/// The least time that holds a whole number of each of `passes`, if that is no more than `most`.
std::optional<Milliseconds> exact_period(const std::set<Milliseconds>& passes, Milliseconds most) {
    Milliseconds period{1};
    for (const Milliseconds pass : passes) {
        if (pass > most) return std::nullopt;
        period *= pass.count() / std::gcd(period.count(), pass.count());
        if (period > most) return std::nullopt;
    }
    return period;
}

Playback fitted(Playback playback, Milliseconds clip_time, Milliseconds period) {
    const double speed = playback.speed * speed_to_fit(FineTime{clip_time} / playback.speed, period);
    playback.speed = std::clamp(speed, slowest_speed, fastest_speed);
    return playback;
}

/// A clip with several frames, as some block plays it from time zero.
struct Play {
    const SpriteClip* clip;
    Playback playback;

    [[nodiscard]] FineTime pass() const { return FineTime{clip->duration()} / playback.speed; }
    [[nodiscard]] Loops loops() const { return playback.loops.value_or(clip->loops); }
    [[nodiscard]] auto key() const { return std::tuple{clip, playback.delay, playback.loops, playback.speed}; }
    bool operator<(const Play& other) const { return key() < other.key(); }
};

/// The plays of the block's faces.
std::vector<Play> plays_of(const Scene& scene, const Block& block) {
    std::vector<Play> plays;
    for (const ClipId face : scene.art().face_clips(block.clip))
        if (const SpriteClip& clip = scene.clip(face); clip.frames.size() > 1) plays.push_back({&clip, block.playback});
    return plays;
}

std::set<Play> plays_of(const Scene& scene) {
    std::set<Play> plays;
    for (const Entity block : scene.blocks())
        for (const Play& play : plays_of(scene, scene.describe(block))) plays.insert(play);
    return plays;
}

void fit_loops(Scene& scene, Milliseconds period) {
    for (const Entity entity : scene.blocks()) {
        const Block block = scene.describe(entity);
        const std::vector<Play> plays = plays_of(scene, block);
        if (!plays.empty() && plays.front().loops() == forever)
            scene.play(entity, block.clip, fitted(block.playback, plays.front().clip->duration(), period));
    }
}

struct Span {
    Milliseconds start{0};
    Milliseconds length{0};
    bool out_of_step = false;
};

/// The timing of some plays, from a start.
struct PlayTimes {
    std::set<Milliseconds> passes;  ///< The pass lengths of the endless plays.
    Milliseconds all_begun{0};      ///< When the last endless play begins.
    FineTime to_finish{0};          ///< Until all the finite plays have ended.

    PlayTimes(const std::set<Play>& plays, Milliseconds start) {
        for (const Play& play : plays) {
            if (play.loops() == forever) {
                passes.insert(std::max(std::chrono::round<Milliseconds>(play.pass()), Milliseconds{1}));
                all_begun = std::max(all_begun, play.playback.delay);
            } else {
                to_finish = std::max(to_finish, play.playback.delay - start + play.pass() * play.loops());
            }
        }
    }

    /// The time for the finite plays to end, at most `limit`, plus a final hold. Empty if they have all ended.
    [[nodiscard]] std::optional<Milliseconds> run_to_end(Milliseconds limit) const {
        if (to_finish.count() <= 0) return std::nullopt;
        return std::chrono::ceil<Milliseconds>(std::min<FineTime>(to_finish, limit)) + final_hold;
    }
};

/// How far the worst of `passes` is from starting again, `length` after they all started.
Milliseconds worst_jump(const std::set<Milliseconds>& passes, Milliseconds length) {
    Milliseconds worst{0};
    for (const Milliseconds pass : passes) worst = std::max(worst, std::min(length % pass, pass - length % pass));
    return worst;
}

/// The multiple of `step`, from `least` to `longest_loop`, at which `passes` end together, or else nearly do.
Span true_span(const std::set<Milliseconds>& passes, Milliseconds step, Milliseconds least) {
    const auto cost = [&](Milliseconds length) { return worst_jump(passes, length) * length.count(); };
    Milliseconds best = rounded_up(least, step);
    // A longer loop is worth its size only if its jump shrinks by far more than its length grows.
    for (Milliseconds length = best; length <= longest_loop; length += step)
        if (4 * cost(length) < cost(best)) best = length;
    return {.length = best, .out_of_step = worst_jump(passes, best) > Milliseconds{0}};
}

Span span_of(const PreviewScene& preview_scene, const LoopOptions& options) {
    const PlayTimes times{plays_of(preview_scene.scene), options.start.value_or(Milliseconds{0})};
    const std::set<Milliseconds>& passes = times.passes;
    const std::optional<Milliseconds> run = times.run_to_end(longest_loop);
    const Milliseconds least = run.value_or(2 * GifWriter::shortest_frame);
    Span span;
    if (preview_scene.arrange)
        span = options.retime ? Span{.length = preview_scene.period}
                              : true_span(passes, preview_scene.period, preview_scene.period);
    else if (options.retime || passes.empty()) span.length = common_period(passes, least);
    else span = true_span(passes, *passes.rbegin(), least);
    const bool from_zero = run || preview_scene.arrange;
    span.start = options.start.value_or(from_zero ? Milliseconds{0} : rounded_up(times.all_begun, span.length));
    return span;
}

/// `changed(earlier, later)` says whether the picture differs at two times. Frames are at least `least` apart, or
/// further if there would be too many.
std::vector<LoopPlan::Frame> loop_frames_of(Span span, auto changed, Milliseconds least = GifWriter::shortest_frame) {
    const Milliseconds end = span.start + span.length;
    std::vector<LoopPlan::Frame> frames;
    Milliseconds shown = span.start;
    for (Milliseconds time = span.start + least; time + GifWriter::shortest_frame <= end; time += GifWriter::tick) {
        if (time - shown < least || !changed(shown, time)) continue;
        frames.push_back({shown, time - shown});
        shown = time;
    }
    frames.push_back({shown, end - shown});
    return std::ssize(frames) <= most_loop_frames ? frames : loop_frames_of(span, changed, least + GifWriter::tick);
}

}  // namespace

Milliseconds rounded_up(Milliseconds time, Milliseconds unit) { return (time + unit - Milliseconds{1}) / unit * unit; }

Playback looping(const SpriteClip& clip, Milliseconds period) {
    return fitted({.loops = forever}, clip.duration(), period);
}

Milliseconds common_period(const std::set<Milliseconds>& passes, Milliseconds least) {
    if (passes.empty()) return least;
    least = std::max(least, *passes.rbegin());
    if (const auto exact = exact_period(passes, std::max(least, longest_exact_period)))
        return rounded_up(least, *exact);

    Milliseconds best = least;
    double best_stretch = worst_stretch(passes, best);
    for (Milliseconds period = rounded_up(least, GifWriter::tick);
         period <= longest_fitted_period && best_stretch > unnoticed_stretch; period += GifWriter::tick) {
        const double stretch = worst_stretch(passes, period);
        if (stretch < best_stretch) std::tie(best, best_stretch) = std::pair{period, stretch};
    }
    return best;
}

bool has_motion(const Scene& scene) { return !plays_of(scene).empty(); }

void repeat_what_ends(PreviewScene& preview_scene) {
    const PlayTimes times{plays_of(preview_scene.scene), {}};
    const std::optional<Milliseconds> run = times.run_to_end(longest_repeated_run);
    if (run) preview_scene.period = common_period(times.passes, *run);
    preview_scene.starts_over = run.has_value();
}

void keep_true_speeds(PreviewScene& preview_scene) {
    if (!preview_scene.arrange) return;
    preview_scene.arrange = [arrange = std::move(preview_scene.arrange)](Scene& scene) {
        arrange(scene);
        for (const Entity entity : scene.blocks())
            if (const Block block = scene.describe(entity); block.playback.loops == forever)
                scene.play(entity, block.clip, {.delay = -scene.time(), .loops = forever});
    };
    preview_scene.arrange(preview_scene.scene);
}

LoopPlan plan_loop(PreviewScene& preview_scene, const LoopOptions& options) {
    preview_scene.seek(Milliseconds{0});
    Span span = span_of(preview_scene, options);
    const bool too_long = span.length > longest_loop;
    if (too_long) span.length = longest_loop;
    else if (options.retime && !preview_scene.arrange) fit_loops(preview_scene.scene, span.length);

    const std::set<Play> plays = plays_of(preview_scene.scene);
    const auto changed = [&](Milliseconds earlier, Milliseconds later) {
        return preview_scene.arrange || std::ranges::any_of(plays, [&](const Play& play) {
                   return progress_at(*play.clip, earlier, play.playback).frame !=
                          progress_at(*play.clip, later, play.playback).frame;
               });
    };
    return {loop_frames_of(span, changed), too_long, span.out_of_step};
}

LoopPlan even_plan(Milliseconds start, Milliseconds length, int frame_rate) {
    const auto time_of = [&](std::int64_t frame) { return Milliseconds{(1000 * frame + frame_rate / 2) / frame_rate}; };
    const std::int64_t count = std::max<std::int64_t>((length.count() * frame_rate + 500) / 1000, 1);
    LoopPlan plan{.frame_rate = frame_rate};
    for (std::int64_t frame = 0; frame < count; ++frame)
        plan.frames.push_back(
            {start + time_of(frame), (frame + 1 < count ? time_of(frame + 1) : length) - time_of(frame)});
    return plan;
}

}  // namespace skewfall::preview
