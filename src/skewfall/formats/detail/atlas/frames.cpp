#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <skewfall/formats/detail/atlas/frames.hpp>

namespace skewfall::detail {

int trim_offset(double written) {
    constexpr double wrap = 4'294'967'296.0;
    const double offset = std::abs(written) < wrap ? std::remainder(written, wrap) : written;
    return static_cast<int>(std::clamp<double>(std::floor(offset), -largest_atlas_number, largest_atlas_number));
}

PixelSize turned(PixelSize size, AtlasTurn turn) {
    return turn == AtlasTurn::none || turn == AtlasTurn::half ? size : PixelSize{size.height, size.width};
}

bool lies_whole(const AtlasFrame& frame) {
    return frame.turn == AtlasTurn::none && frame.left == 0 && frame.top == 0 && frame.triangles.empty() &&
           frame.size == PixelSize{frame.rect.width, frame.rect.height};
}

AtlasClip clip_of_passes(const Tag& tag, TagPasses passes, const std::vector<AtlasFrame>& frames) {
    auto& [there, back] = passes;
    if (tag.starts_backward()) std::swap(there, back);
    if (tag.is_ping_pong() && back.size() > 2) there.insert(there.end(), back.begin() + 1, back.end() - 1);

    AtlasClip clip = clip_of_frames(tag.name, std::move(there), frames);
    clip.ping_pong = tag.is_ping_pong();
    if (tag.repeat > 0) clip.loops = tag.repeat;
    return clip;
}

AtlasClip clip_of_tag(const Tag& tag, const std::vector<AtlasFrame>& frames) {
    expect(tag.from <= tag.to && tag.to < frames.size(), "clip_of_tag: expected a range of the frames");
    std::vector<std::size_t> order(tag.length());
    std::iota(order.begin(), order.end(), tag.from);
    return clip_of_passes(tag, {order, {order.rbegin(), order.rend()}}, frames);
}

}  // namespace skewfall::detail
