#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include <skewfall/formats/detail/pixels/gif_writer.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

#include <preview/loop.hpp>

namespace skewfall::preview {
namespace {

using FineTime = std::chrono::duration<double, std::milli>;

constexpr Milliseconds longest_exact_period{12'000};
constexpr Milliseconds longest_fitted_period{8000};
constexpr double unnoticed_stretch = 0.04;
constexpr Milliseconds final_hold{700};
constexpr std::chrono::hours longest_repeated_run{24};
constexpr int most_shots = 500;

/// What `pass` must be divided by for whole passes to fill `period`.
double hurry(FineTime pass, Milliseconds period) {
    const double passes = period / pass;
    return passes < 0.5 ? 1 : std::round(passes) / passes;
}

double worst_stretch(const std::set<Milliseconds>& passes, Milliseconds period) {
    double worst = 0;
    for (const Milliseconds pass : passes) worst = std::max(worst, std::abs(hurry(pass, period) - 1));
    return worst;
}

Playback fitted(Playback playback, Milliseconds clip_time, Milliseconds period) {
    const double speed = playback.speed * hurry(FineTime{clip_time} / playback.speed, period);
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

/// Those of the block's front and sides.
std::vector<Play> plays_of(const Scene& scene, const Block& block) {
    const detail::Art& art = detail::data_of(scene)->art;
    const std::uint32_t front = art.index_of(block.clip);
    std::vector<Play> plays;
    for (const std::uint32_t face : {front, art.clip(front).sides})
        if (const SpriteClip& clip = art.clip(face).source; clip.frames.size() > 1)
            plays.push_back({&clip, block.playback});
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
    Milliseconds start;
    Milliseconds length;
};

/// The timing of some plays, from a start.
struct Programme {
    std::set<Milliseconds> passes;  ///< Of those that go on for ever,
    Milliseconds all_begun{0};      ///< and when the last of them begins.
    FineTime to_finish{0};          ///< Until the others have all ended.

    Programme(const std::set<Play>& plays, Milliseconds start) {
        for (const Play& play : plays) {
            if (play.loops() == forever) {
                passes.insert(std::max(std::chrono::round<Milliseconds>(play.pass()), Milliseconds{1}));
                all_begun = std::max(all_begun, play.playback.delay);
            } else {
                to_finish = std::max(to_finish, play.playback.delay - start + play.pass() * play.loops());
            }
        }
    }

    /// Time to see to its end what ends, waiting `patience` at most, and to hold it. None if nothing is left to end.
    [[nodiscard]] std::optional<Milliseconds> whole_run(Milliseconds patience) const {
        if (to_finish.count() <= 0) return std::nullopt;
        const auto finish = std::chrono::ceil<Milliseconds>(std::min<FineTime>(to_finish, patience));
        return common_period(passes, finish + final_hold);
    }
};

Span span_of(const std::set<Play>& plays, std::optional<Milliseconds> start) {
    const Programme programme{plays, start.value_or(Milliseconds{0})};
    if (const auto run = programme.whole_run(longest_film)) return {start.value_or(Milliseconds{0}), *run};
    const Milliseconds period = common_period(programme.passes, 2 * detail::GifWriter::shortest_frame);
    return {start.value_or(rounded_up(programme.all_begun, period)), period};
}

/// `changed(earlier, later)` says whether the picture differs at two times.
std::vector<Film::Shot> shots_of(Span span, auto changed) {
    const Milliseconds least =
        std::max(rounded_up(span.length / most_shots, detail::GifWriter::tick), detail::GifWriter::shortest_frame);
    const Milliseconds end = span.start + span.length;
    std::vector<Film::Shot> shots;
    Milliseconds shown = span.start;
    for (Milliseconds time = span.start + least; time + detail::GifWriter::shortest_frame <= end;
         time += detail::GifWriter::tick) {
        if (time - shown < least || !changed(shown, time)) continue;
        shots.push_back({shown, time - shown});
        shown = time;
    }
    shots.push_back({shown, end - shown});
    return shots;
}

}  // namespace

Milliseconds rounded_up(Milliseconds time, Milliseconds unit) { return (time + unit - Milliseconds{1}) / unit * unit; }

Playback looping(const SpriteClip& clip, Milliseconds period) {
    return fitted({.loops = forever}, clip.duration(), period);
}

Milliseconds common_period(const std::set<Milliseconds>& passes, Milliseconds least) {
    if (passes.empty()) return least;
    least = std::max(least, *passes.rbegin());
    const Milliseconds most = std::max(least, longest_exact_period);
    Milliseconds exact = *passes.rbegin();
    for (const Milliseconds pass : passes)
        if (exact <= most && exact % pass != Milliseconds{0})
            exact *= pass.count() / std::gcd(exact.count(), pass.count());
    if (exact <= most) return rounded_up(least, exact);

    Milliseconds best = least;
    double best_stretch = worst_stretch(passes, best);
    for (Milliseconds period = rounded_up(least, detail::GifWriter::tick);
         period <= longest_fitted_period && best_stretch > unnoticed_stretch; period += detail::GifWriter::tick) {
        const double stretch = worst_stretch(passes, period);
        if (stretch < best_stretch) std::tie(best, best_stretch) = std::pair{period, stretch};
    }
    return best;
}

bool has_motion(const Scene& scene) { return !plays_of(scene).empty(); }

void repeat_what_ends(Exhibit& exhibit) {
    const std::optional<Milliseconds> run = Programme{plays_of(exhibit.scene), {}}.whole_run(longest_repeated_run);
    exhibit.period = run.value_or(exhibit.period);
    exhibit.starts_over = run.has_value();
}

Film plan_film(Exhibit& exhibit, std::optional<Milliseconds> start) {
    if (exhibit.arrange) {
        const Span span{start.value_or(Milliseconds{0}), exhibit.period};
        return {shots_of(span, [](Milliseconds, Milliseconds) { return true; })};
    }
    exhibit.seek(Milliseconds{0});
    Span span = span_of(plays_of(exhibit.scene), start);
    const bool too_long = span.length > longest_film;
    if (too_long) span.length = longest_film;
    else fit_loops(exhibit.scene, span.length);

    const std::set<Play> plays = plays_of(exhibit.scene);
    const auto changed = [&plays](Milliseconds earlier, Milliseconds later) {
        return std::ranges::any_of(plays, [&](const Play& play) {
            return progress_at(*play.clip, earlier, play.playback).frame !=
                   progress_at(*play.clip, later, play.playback).frame;
        });
    };
    return {shots_of(span, changed), too_long};
}

}  // namespace skewfall::preview
