#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string>
#include <tuple>

#include <fmt/core.h>

#include <skewfall/formats/detail/elements/timeline.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// In milliseconds. A smaller difference comes from writing a time in decimals, as in 33.333333.
constexpr double time_tolerance = 1e-5;
constexpr double still_time = 100;  ///< Of a lone frame that gives none.
constexpr std::size_t most_unrolled_frames = 4096;
constexpr auto longest_pass = static_cast<double>(longest_clip.count());

std::optional<double> read_frame_time(const XmlElement& frame) {
    frame.require("Time");
    const std::optional<double> time = frame.number("Time");
    if (time && *time <= 0) {
        frame.reject("Time", "is not more than 0", "give the frame's time in milliseconds, like 100");
        return std::nullopt;
    }
    if (time && *time < 1)
        frame.reject("Time", "is under a millisecond, so the frame may never show",
                     "if you meant seconds, multiply it by 1000", Severity::warning);
    return time;
}

/// How many passes to unroll into one clip, so that repeating the clip in whole milliseconds never drifts: all of them,
/// or enough to end on a whole millisecond. Empty if that needs too many frames.
std::optional<Loops> passes_to_unroll(double pass, std::size_t frames, Loops loops) {
    for (Loops passes = 1; passes * pass <= longest_pass; ++passes) {
        const bool whole =
            passes * pass > 0.5 && std::abs(std::remainder(passes * pass, 1.0)) <= passes * time_tolerance;
        if (passes == loops || (whole && (loops == forever || loops % passes == 0))) return passes;
        if ((passes + 1) * frames > most_unrolled_frames) break;
    }
    return std::nullopt;
}

/// Each frame starts on the first whole millisecond at or after its true start, so fractions never add up to an error.
Clip<std::size_t> lay_out_frames(const std::vector<double>& times, Loops passes) {
    Clip<std::size_t> clip;
    double true_end = 0;
    Milliseconds start{0};
    charge(Cost::steps, times.size() * passes);
    for (Loops pass = 1; pass <= passes; ++pass) {
        for (std::size_t index = 0; index < times.size(); ++index) {
            true_end += times[index];
            const Milliseconds end{static_cast<std::int64_t>(std::ceil(true_end - pass * time_tolerance))};
            if (end > start) clip.frames.push_back({index, end - start});
            start = std::max(start, end);
        }
    }
    return clip;
}

std::optional<Clip<std::size_t>> order_frames(const XmlElement& animation, const std::vector<double>& times,
                                              Loops loops) {
    const double pass = std::accumulate(times.begin(), times.end(), 0.0);
    const auto too_long = [&] {
        animation.error(fmt::format("the frames' times add up to {} ms", pass),
                        fmt::format("keep one pass under {} ms, which is 12 days", longest_clip.count()));
        return std::nullopt;
    };
    if (pass >= longest_pass) return too_long();
    const std::optional<Loops> passes = passes_to_unroll(pass, times.size(), loops);
    if (!passes)
        animation.warn(
            fmt::format("a pass of {} ms is rounded up to a whole millisecond each time that it loops", pass),
            "make the frames' times add up to a whole number");

    Clip<std::size_t> clip = lay_out_frames(times, passes.value_or(1));
    clip.loops = loops == forever ? forever : loops / passes.value_or(1);
    // A finished animation holds its last frame, however short that frame is.
    if (clip.frames.empty() || (loops != forever && clip.frames.back().payload != times.size() - 1))
        clip.frames.push_back({times.size() - 1, Milliseconds{1}});
    if (clip.duration() > longest_clip) return too_long();
    return clip;
}

}  // namespace

std::optional<Loops> read_loops(const XmlElement& animation) {
    const std::optional<std::string> text = animation.text("Loops");
    if (!text) return std::nullopt;
    if (same_word(*text, "forever")) return forever;
    const double count = parse_number(*text).value_or(-1);
    if (count >= 0 && count < forever && count == std::floor(count))
        return std::max<Loops>(static_cast<Loops>(count), 1);
    animation.reject("Loops", "is not a count", "write a whole number of plays, or forever");
    return std::nullopt;
}

Timeline read_timeline(const XmlElement& animation, Loops usual) {
    std::ignore = animation.has("Name");  // Any animation may have one, though a Clip does not keep it.
    const Loops loops = read_loops(animation).value_or(usual);
    Timeline timeline{.frames = animation.children("Frame")};
    if (timeline.frames.empty()) {
        animation.error("the animation has no frames",
                        "add a <Frame>, or a Filename that names a picture or an XML file of them");
        return timeline;
    }
    std::vector<double> times;
    const bool is_still = timeline.frames.size() == 1 && !timeline.frames.front().has("Time");
    for (const XmlElement& frame : timeline.frames)
        if (const std::optional<double> time = is_still ? still_time : read_frame_time(frame)) times.push_back(*time);
    if (times.size() == timeline.frames.size()) timeline.order = order_frames(animation, times, loops);
    return timeline;
}

std::string_view art_attribute(const XmlElement& animation) {
    if (!animation.has("TextureUID") && animation.children("Frame").empty())
        for (const std::string_view attribute : {"Texture", "Filename"})
            if (animation.has(attribute)) return attribute;
    return "TextureUID";
}

bool plays_atlas(const XmlElement& animation) {
    const bool tagged = animation.has("Tag");
    return animation.has(art_attribute(animation)) || tagged;
}

}  // namespace skewfall::detail
