#include "aseprite_json.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>

namespace skewfall::cli {
namespace {

using SheetJson = nlohmann::ordered_json;

std::optional<detail::Tag> tag_that_plays(const AtlasClip& clip, const std::vector<AtlasFrame>& frames) {
    using enum detail::TagDirection;
    const auto [from, to] = std::ranges::minmax(clip.frames);
    for (const detail::TagDirection direction : {forward, reverse, ping_pong, ping_pong_reverse}) {
        detail::Tag tag{clip.name, from, to, direction, clip.loops == forever ? 0 : clip.loops.value_or(0)};
        const AtlasClip played = detail::clip_of_tag(tag, frames);
        const bool same_times = clip.durations.empty() || played.durations == clip.durations;
        if (played.frames == clip.frames && same_times && (tag.repeat == 0 || played.ping_pong == clip.ping_pong))
            return tag;
    }
    return std::nullopt;
}

detail::Tag tag_of_copies(const AtlasClip& clip, std::vector<AtlasFrame>& frames) {
    const Clip<std::size_t> timeline = timeline_of(clip);
    const std::size_t from = frames.size();
    for (const auto& [frame, duration] : timeline.frames) {
        frames.push_back(frames[frame]);
        frames.back().duration = duration;
    }
    return {clip.name, from, frames.size() - 1, {}, timeline.loops == forever ? 0 : timeline.loops};
}

SheetJson json_of_tag(const detail::Tag& tag) {
    SheetJson json{{"name", tag.name},
                   {"from", tag.from},
                   {"to", tag.to},
                   {"direction", detail::tag_direction_names.at(static_cast<std::size_t>(tag.direction))}};
    if (tag.repeat > 0) json["repeat"] = std::to_string(tag.repeat);
    return json;
}

SheetJson json_of_size(PixelSize size) { return {{"w", size.width}, {"h", size.height}}; }
SheetJson json_of_rect(TexelRect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

SheetJson json_of_frame(const AtlasFrame& frame) {
    return {{"filename", frame.name},
            {"frame", json_of_rect(frame.rect)},
            {"rotated", false},
            {"trimmed", !detail::lies_whole(frame)},
            {"spriteSourceSize", json_of_rect({frame.left, frame.top, frame.rect.width, frame.rect.height})},
            {"sourceSize", json_of_size(frame.size)},
            {"duration", frame.duration.value_or(usual_frame_time).count()}};
}

}  // namespace

std::string aseprite_json(Atlas atlas, const std::string& image) {
    SheetJson tags = SheetJson::array();
    for (const AtlasClip& clip : atlas.clips) {
        const std::optional<detail::Tag> tag = tag_that_plays(clip, atlas.frames);
        tags.push_back(json_of_tag(tag ? *tag : tag_of_copies(clip, atlas.frames)));
    }
    SheetJson json;
    for (const AtlasFrame& frame : atlas.frames) json["frames"].push_back(json_of_frame(frame));
    json["meta"] = {{"app", detail::packer_name},
                    {"version", SKEWFALL_VERSION},
                    {"image", image},
                    {"format", "RGBA8888"},
                    {"size", json_of_size(atlas.pages.front().image.size())},
                    {"scale", "1"},
                    {"frameTags", std::move(tags)}};
    return json.dump(1, ' ', false, SheetJson::error_handler_t::replace) + '\n';
}

}  // namespace skewfall::cli
