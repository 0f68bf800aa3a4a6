#include <algorithm>
#include <array>
#include <cstdint>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>

namespace skewfall {
namespace {

/// The pixel at (x, y) of the trimmed frame when it is upright.
Color upright_pixel(const Image& page, const AtlasFrame& frame, int x, int y) {
    const auto [left, top, width, height] = frame.rect;
    switch (frame.turn) {
        case AtlasTurn::clockwise: return page.at(left + width - 1 - y, top + x);
        case AtlasTurn::half: return page.at(left + width - 1 - x, top + height - 1 - y);
        case AtlasTurn::anticlockwise: return page.at(left + y, top + height - 1 - x);
        case AtlasTurn::none: break;
    }
    return page.at(left + x, top + y);
}

template <class Named> std::optional<std::size_t> find_named(const std::vector<Named>& all, std::string_view name) {
    for (const detail::NameSpelling spelling : detail::name_spellings()) {
        const std::string wanted = spelling(name);
        const auto found = std::ranges::find_if(all, [&](const Named& one) { return spelling(one.name) == wanted; });
        if (found != all.end()) return static_cast<std::size_t>(found - all.begin());
    }
    return std::nullopt;
}

/// Writes out the passes of a ping-pong, which share the frames at which they turn.
Clip<std::size_t> unroll_ping_pong(const Clip<std::size_t>& cycle, Loops passes) {
    constexpr std::uint64_t most_frames = 1 << 16;
    const std::uint64_t count = std::uint64_t{passes} * (cycle.frames.size() / 2) + 1;
    const auto cycles = static_cast<std::int64_t>(passes / 2) + 1;
    if (count > most_frames || cycle.duration() * cycles > longest_clip)
        return {.frames = cycle.frames, .loops = std::max<Loops>(passes / 2, 1)};
    detail::charge(detail::Cost::steps, count);
    Clip<std::size_t> whole;
    for (std::size_t step = 0; step < count; ++step) whole.frames.push_back(cycle.frames[step % cycle.frames.size()]);
    return whole;
}

}  // namespace

Image restore_frame(const Atlas& atlas, std::size_t frame) {
    detail::expect(frame < atlas.frames.size(), "restore_frame: expected the index of a frame");
    const AtlasFrame& stored = atlas.frames[frame];
    const AtlasPage& page = atlas.pages.at(stored.page);
    detail::expect(stored.rect.width <= 0 || stored.rect.height <= 0 || page.image.contains(stored.rect),
                   "restore_frame: expected the frame to be inside its page");
    const PixelSize trimmed = detail::turned({stored.rect.width, stored.rect.height}, stored.turn);
    detail::charge_for_drawing(stored.size);
    Image image{stored.size};
    for (int y = std::max(0, -stored.top); y < std::min(trimmed.height, image.height() - stored.top); ++y)
        for (int x = std::max(0, -stored.left); x < std::min(trimmed.width, image.width() - stored.left); ++x)
            image.at(stored.left + x, stored.top + y) = upright_pixel(page.image, stored, x, y);
    if (page.premultiplied) detail::unpremultiply(image);
    return image;
}

std::optional<std::size_t> find_frame(const Atlas& atlas, std::string_view name) {
    return find_named(atlas.frames, name);
}

std::optional<std::size_t> find_clip(const Atlas& atlas, std::string_view name) {
    return find_named(atlas.clips, name);
}

Clip<std::size_t> timeline_of(const AtlasClip& clip, Loops loops) {
    detail::expect(!clip.frames.empty(), "timeline_of: expected a clip with frames");
    detail::charge(detail::Cost::steps, clip.frames.size());
    Clip<std::size_t> timeline{.loops = clip.loops.value_or(loops)};
    for (std::size_t step = 0; step < clip.frames.size(); ++step) {
        const Milliseconds duration = step < clip.durations.size() ? clip.durations[step] : usual_frame_time;
        const bool halts = duration <= Milliseconds{0};
        timeline.frames.push_back({clip.frames[step], halts ? usual_frame_time : duration});
        if (!halts) continue;
        timeline.loops = 1;
        return timeline;
    }
    const bool counts_passes = clip.ping_pong && clip.loops && timeline.loops != forever && clip.frames.size() > 1;
    return counts_passes ? unroll_ping_pong(timeline, timeline.loops) : timeline;
}

}  // namespace skewfall
