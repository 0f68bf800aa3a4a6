#include <algorithm>
#include <cstdint>
#include <utility>

#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/triangles.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

/// The column and row in `frame.rect` of the pixel that is at (x, y) when the trimmed frame is upright.
std::pair<int, int> stored_place(const AtlasFrame& frame, int x, int y) {
    const int last_column = frame.rect.width - 1;
    const int last_row = frame.rect.height - 1;
    switch (frame.turn) {
        case AtlasTurn::clockwise: return {last_column - y, x};
        case AtlasTurn::half: return {last_column - x, last_row - y};
        case AtlasTurn::anticlockwise: return {y, last_row - x};
        case AtlasTurn::none: break;
    }
    return {x, y};
}

template <class Named> std::optional<std::size_t> find_named(const std::vector<Named>& all, std::string_view name) {
    for (const detail::NameSpelling spelling : detail::name_spellings()) {
        const std::string wanted = spelling(name);
        const auto found = std::ranges::find_if(all, [&](const Named& one) { return spelling(one.name) == wanted; });
        if (found != all.end()) return static_cast<std::size_t>(found - all.begin());
    }
    return std::nullopt;
}

/// Unrolls the passes of a ping-pong, which share the frames at which they turn.
Clip<std::size_t> unroll_ping_pong(const Clip<std::size_t>& cycle, Loops passes) {
    constexpr std::uint64_t most_frames = 1 << 16;
    const std::uint64_t count = std::uint64_t{passes} * (cycle.frames.size() / 2) + 1;
    const auto cycles = static_cast<std::int64_t>(passes / 2) + 1;
    if (count > most_frames || cycle.duration() * cycles > longest_clip)
        return {.frames = cycle.frames, .loops = std::max<Loops>(passes / 2, 1)};
    charge(Cost::steps, count);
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
    const bool masked = !stored.triangles.empty() && !trimmed.empty();
    const std::vector<std::uint8_t> covered = masked ? detail::triangle_coverage(stored) : std::vector<std::uint8_t>{};
    Image image{stored.size};
    for (int y = std::max(0, -stored.top); y < std::min(trimmed.height, image.height() - stored.top); ++y)
        for (int x = std::max(0, -stored.left); x < std::min(trimmed.width, image.width() - stored.left); ++x) {
            const auto [column, row] = stored_place(stored, x, y);
            if (masked && covered[static_cast<std::size_t>(std::ptrdiff_t{row} * stored.rect.width + column)] == 0)
                continue;
            image.at(stored.left + x, stored.top + y) = page.image.at(stored.rect.x + column, stored.rect.y + row);
        }
    if (page.premultiplied) detail::unpremultiply(image);
    return image;
}

std::string source_of(const Atlas& atlas, std::size_t frame) {
    const std::string& name = atlas.frames.at(frame).name;
    const std::string file = utf8_of(atlas.pages.at(atlas.frames[frame].page).file.filename());
    if (file.empty() || detail::base_name(name) == file) return name;
    return name.empty() ? file : name + " in " + file;
}

std::optional<std::size_t> find_frame(const Atlas& atlas, std::string_view name) {
    return find_named(atlas.frames, name);
}

std::optional<std::size_t> find_clip(const Atlas& atlas, std::string_view name) {
    return find_named(atlas.clips, name);
}

Clip<std::size_t> timeline_of(const AtlasClip& clip, Loops loops) {
    detail::expect(!clip.frames.empty(), "timeline_of: expected a clip with frames");
    charge(Cost::steps, clip.frames.size());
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

AtlasFrame whole_frame(std::string name, std::size_t page, TexelRect rect) {
    return {.name = std::move(name), .page = page, .rect = rect, .size = {rect.width, rect.height}};
}

void add_picture(Atlas& atlas, std::string name, AtlasPage page) {
    const TexelRect all = page.image.rect();
    atlas.frames.push_back(whole_frame(std::move(name), atlas.pages.size(), all));
    atlas.pages.push_back(std::move(page));
}

std::vector<TexelRect> cells_of(TexelRect area, const AtlasGrid& grid) {
    const auto [width, height] = grid.cell;
    std::vector<TexelRect> cells;
    for (std::int64_t y = grid.margin; y + height <= area.height; y += std::int64_t{height} + grid.spacing)
        for (std::int64_t x = grid.margin; x + width <= area.width; x += std::int64_t{width} + grid.spacing)
            cells.push_back({area.x + static_cast<int>(x), area.y + static_cast<int>(y), width, height});
    return cells;
}

AtlasClip clip_of_frames(std::string name, std::vector<std::size_t> order, const std::vector<AtlasFrame>& frames) {
    AtlasClip clip{.name = std::move(name), .frames = std::move(order)};
    for (const std::size_t frame : clip.frames)
        if (const std::optional<Milliseconds> duration = frames[frame].duration) clip.durations.push_back(*duration);
    if (clip.durations.size() != clip.frames.size()) clip.durations.clear();
    return clip;
}

}  // namespace skewfall
