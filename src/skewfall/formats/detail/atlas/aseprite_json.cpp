#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <skewfall/core/version.hpp>
#include <skewfall/formats/atlas_pack.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>

namespace skewfall {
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

/// `origins` has, for each of `frames`, the index of the frame that it is a copy of, or else its own.
detail::Tag tag_of_copies(const AtlasClip& clip, std::vector<AtlasFrame>& frames, std::vector<std::size_t>& origins) {
    const Clip<std::size_t> timeline = timeline_of(clip);
    const std::size_t from = frames.size();
    for (const auto& [frame, duration] : timeline.frames) {
        frames.push_back(frames[frame]);
        frames.back().duration = duration;
        origins.push_back(frame);
    }
    return {clip.name, from, frames.size() - 1, {}, timeline.loops == forever ? 0 : timeline.loops};
}

/// Gives each frame from `first_copy` on the key of the frame that it copies.
std::vector<AtlasSlice::Key> keys_with_copies(std::vector<AtlasSlice::Key> keys,
                                              const std::vector<std::size_t>& origins, std::size_t first_copy) {
    std::erase_if(keys, [&](const AtlasSlice::Key& key) { return key.frame >= first_copy; });
    std::ranges::stable_sort(keys, {}, &AtlasSlice::Key::frame);
    std::vector<AtlasSlice::Key> all = keys;
    auto in_force_end = keys.end();
    for (std::size_t copy = first_copy; copy < origins.size(); ++copy) {
        const auto end = std::ranges::upper_bound(keys, origins[copy], {}, &AtlasSlice::Key::frame);
        if (std::exchange(in_force_end, end) == end) continue;
        all.push_back(end == keys.begin() ? AtlasSlice::Key{} : *std::prev(end));
        all.back().frame = copy;
    }
    return all;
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

SheetJson json_of_borders(AtlasBorders borders) {
    return {{"left", borders.left}, {"top", borders.top}, {"right", borders.right}, {"bottom", borders.bottom}};
}

/// Whole numbers have no decimal point, since readers of Aseprite's slices expect integers.
SheetJson json_of_point(AtlasPoint point) {
    const auto number = [](double value) {
        return value == std::floor(value) ? SheetJson(std::llround(value)) : SheetJson(value);
    };
    return {{"x", number(point.x)}, {"y", number(point.y)}};
}

SheetJson json_of_frame(const AtlasFrame& frame) {
    SheetJson json{{"filename", frame.name},
                   {"frame", json_of_rect(frame.rect)},
                   {"rotated", false},
                   {"trimmed", !detail::lies_whole(frame)},
                   {"spriteSourceSize", json_of_rect({frame.left, frame.top, frame.rect.width, frame.rect.height})},
                   {"sourceSize", json_of_size(frame.size)},
                   {"duration", frame.duration.value_or(usual_frame_time).count()}};
    // Engines differ in which spelling they read, so both are written.
    if (frame.pivot)
        for (const char* key : {"pivot", "anchor"}) json[key] = json_of_point(*frame.pivot);
    if (frame.nine_patch) {
        const auto [left, top, right, bottom] = *frame.nine_patch;
        json["borders"] = json_of_borders(*frame.nine_patch);
        json["scale9Borders"] =
            json_of_rect({left, top, frame.size.width - left - right, frame.size.height - top - bottom});
    }
    if (frame.content_padding) json["pad"] = json_of_borders(*frame.content_padding);
    return json;
}

SheetJson json_of_slice(const AtlasSlice& slice) {
    SheetJson json{{"name", slice.name}};
    if (const std::optional<Color> color = slice.color)
        json["color"] = fmt::format("#{:02x}{:02x}{:02x}{:02x}", color->r, color->g, color->b, color->a);
    if (!slice.data.empty()) json["data"] = slice.data;
    json["keys"] = SheetJson::array();
    for (const AtlasSlice::Key& key : slice.keys) {
        SheetJson entry{{"frame", key.frame}, {"bounds", json_of_rect(key.bounds)}};
        if (key.center) entry["center"] = json_of_rect(*key.center);
        if (key.pivot) entry["pivot"] = json_of_point(*key.pivot);
        json["keys"].push_back(std::move(entry));
    }
    return json;
}

}  // namespace

std::string aseprite_json(Atlas atlas, const std::string& image) {
    const std::size_t first_copy = atlas.frames.size();
    std::vector<std::size_t> origins(first_copy);
    std::iota(origins.begin(), origins.end(), std::size_t{0});
    SheetJson tags = SheetJson::array();
    for (const AtlasClip& clip : atlas.clips) {
        const std::optional<detail::Tag> tag = tag_that_plays(clip, atlas.frames);
        tags.push_back(json_of_tag(tag ? *tag : tag_of_copies(clip, atlas.frames, origins)));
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
    for (AtlasSlice& slice : atlas.slices) {
        slice.keys = keys_with_copies(std::move(slice.keys), origins, first_copy);
        json["meta"]["slices"].push_back(json_of_slice(slice));
    }
    return json.dump(1, ' ', false, SheetJson::error_handler_t::replace) + '\n';
}

}  // namespace skewfall
