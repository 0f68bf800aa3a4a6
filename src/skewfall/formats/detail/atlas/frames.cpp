#include <algorithm>
#include <numeric>
#include <utility>

#include <skewfall/formats/detail/atlas/frames.hpp>

namespace skewfall::detail {

PixelSize turned(PixelSize size, AtlasTurn turn) {
    return turn == AtlasTurn::none || turn == AtlasTurn::half ? size : PixelSize{size.height, size.width};
}

AtlasFrame whole_frame(std::string name, std::size_t page, TexelRect rect) {
    return {.name = std::move(name), .page = page, .rect = rect, .size = {rect.width, rect.height}};
}

bool lies_whole(const AtlasFrame& frame) {
    return frame.turn == AtlasTurn::none && frame.left == 0 && frame.top == 0 &&
           frame.size == PixelSize{frame.rect.width, frame.rect.height};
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

AtlasClip clip_of_tag(const Tag& tag, const std::vector<AtlasFrame>& frames) {
    expect(tag.from <= tag.to && tag.to < frames.size(), "clip_of_tag: expected a range of the frames");
    std::vector<std::size_t> order(tag.to - tag.from + 1);
    std::iota(order.begin(), order.end(), tag.from);
    if (tag.direction == TagDirection::reverse || tag.direction == TagDirection::ping_pong_reverse)
        std::ranges::reverse(order);
    const bool ping_pong = tag.direction == TagDirection::ping_pong || tag.direction == TagDirection::ping_pong_reverse;
    if (ping_pong)
        for (std::size_t step = order.size() - 1; step > 1; --step) order.push_back(order[step - 1]);

    AtlasClip clip = clip_of_frames(tag.name, std::move(order), frames);
    clip.ping_pong = ping_pong;
    if (tag.repeat > 0) clip.loops = tag.repeat;
    return clip;
}

AtlasClip clip_of_frames(std::string name, std::vector<std::size_t> order, const std::vector<AtlasFrame>& frames) {
    AtlasClip clip{.name = std::move(name), .frames = std::move(order)};
    for (const std::size_t frame : clip.frames)
        if (const std::optional<Milliseconds> duration = frames[frame].duration) clip.durations.push_back(*duration);
    if (clip.durations.size() != clip.frames.size()) clip.durations.clear();
    return clip;
}

}  // namespace skewfall::detail
