#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/nested_tags.hpp>
#include <skewfall/formats/detail/atlas/sheet_tags.hpp>
#include <skewfall/formats/detail/atlas/tag_owners.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Which frames of a sheet each tag counts.
struct TagReading {
    struct Frame : NumberedFrame {
        std::optional<std::size_t> tag;  ///< The tag that it was exported for. Tags that overlap each have a copy.
    };
    struct Layer {
        std::string name;
        std::vector<Frame> frames;  ///< By rising number.
    };
    struct Sprite {
        std::string title;
        std::vector<Layer> layers;
        std::size_t end = SIZE_MAX;  ///< The frame count, if none seem to have been left out.
    };

    std::vector<Sprite> sprites;
    TagOwners owners;
    bool by_position = false;
};

TagReading reading_by_position(const TaggedSheet& sheet) {
    TagReading::Layer all;
    for (std::size_t number = 0; number < sheet.count; ++number) all.frames.push_back({{number, sheet.first + number}});
    return {.sprites = {{.layers = {std::move(all)}, .end = sheet.count}},
            .owners = {std::vector<std::size_t>(sheet.tags.size())},
            .by_position = true};
}

/// A sprite's tags, by what its frames' names call them.
using TagsByName = std::map<std::string, std::vector<std::size_t>>;

TagReading::Layer numbered_layer(const SheetLayer& layer, const TagsByName& named, const TaggedSheet& sheet) {
    TagReading::Layer numbered{.name = layer.name};
    // Where tags share a name, the numbers start again for each.
    std::map<std::string_view, std::pair<std::size_t, std::size_t>> progress;
    bool counts_in_tags = true;
    for (const SheetFrame& frame : layer.frames) {
        numbered.frames.push_back({{frame.number, sheet.first + frame.index}});
        const auto tags = named.find(frame.tag);
        if (frame.tag.empty() || tags == named.end()) continue;
        auto& [restarts, next_number] = progress[frame.tag];
        if (frame.number < std::exchange(next_number, frame.number + 1)) ++restarts;
        const std::size_t tag = tags->second[std::min(restarts, tags->second.size() - 1)];
        numbered.frames.back().tag = tag;
        counts_in_tags = counts_in_tags && frame.number < sheet.tags[tag].length();
    }
    for (TagReading::Frame& frame : numbered.frames)
        if (counts_in_tags && frame.tag) frame.number += sheet.tags[*frame.tag].from;
    std::ranges::stable_sort(numbered.frames, {}, &TagReading::Frame::number);
    return numbered;
}

TagReading reading_by_names(const TaggedSheet& sheet, std::span<const SheetSprite> sprites) {
    TagReading reading{.owners = owners_of_tags(sheet.tags, sprites)};
    std::vector<TagsByName> named(sprites.size());
    for (std::size_t tag = 0; const std::size_t owner : reading.owners.sprites) {
        named[owner][name_in_frames(sheet.tags[tag], sprites[owner])].push_back(tag);
        ++tag;
    }
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const SheetSprite& sprite = sprites[index];
        TagReading::Sprite& numbered = reading.sprites.emplace_back();
        numbered.title = sprite.title;
        if (sprite.tags.empty() && !sprite.has_gaps) numbered.end = sprite.last_number + 1;
        for (const SheetLayer& layer : sprite.layers)
            numbered.layers.push_back(numbered_layer(layer, named[index], sheet));
    }
    return reading;
}

/// With split tags and a name format that omits them, each tag looks like a sprite.
std::optional<TagReading> reading_by_runs(const TaggedSheet& sheet, std::span<const SheetSprite> runs) {
    const auto is_run_of = [&](const SheetSprite& run, const Tag& tag) {
        return run.title == runs.front().title && run.tags.empty() && run.layers.size() == 1 &&
               run.last_number + 1 == tag.length();
    };
    const bool some_start_late = std::ranges::any_of(sheet.tags, [](const Tag& tag) { return tag.from > 0; });
    if (runs.size() < 2 || !some_start_late || !std::ranges::equal(runs, sheet.tags, is_run_of)) return std::nullopt;
    TagReading::Layer all;
    for (std::size_t tag = 0; tag < runs.size(); ++tag)
        for (const SheetFrame& frame : runs[tag].layers.front().frames)
            all.frames.push_back({{sheet.tags[tag].from + frame.number, sheet.first + frame.index}, tag});
    std::ranges::stable_sort(all.frames, {}, &TagReading::Frame::number);
    return TagReading{.sprites = {{.layers = {std::move(all)}}}, .owners = {std::vector<std::size_t>(runs.size())}};
}

std::vector<NumberedFrame> frames_of_tag(const TagReading::Layer& layer, const TaggedSheet& sheet, std::size_t tag) {
    std::vector<NumberedFrame> own;
    for (auto frame = std::ranges::lower_bound(layer.frames, sheet.tags[tag].from, {}, &TagReading::Frame::number);
         frame != layer.frames.end() && frame->number <= sheet.tags[tag].to; ++frame) {
        if (own.empty() || own.back().number != frame->number) own.push_back({frame->number, frame->index});
        else if (frame->tag == tag) own.back().index = frame->index;
        else charge(Cost::steps, 1);
    }
    charge(Cost::steps, 1);
    return own;
}

/// Whether the tags fit the sheet as a whole better than the sprites that the names suggest. Scripts that join sheets
/// renumber the tags, and the number in a name may not be a frame number.
bool counts_by_position(const TaggedSheet& sheet, const TagReading& reading, std::span<const AtlasFrame> frames) {
    if (std::ranges::any_of(sheet.tags, [&](const Tag& tag) { return tag.to >= sheet.count; })) return false;
    const bool named_for_sprites = has_aseprite_extension(frames.front().name);
    bool misses = false;
    for (std::size_t index = 0; index < sheet.tags.size(); ++index) {
        const Tag& tag = sheet.tags[index];
        const TagReading::Sprite& sprite = reading.sprites[reading.owners.sprites[index]];
        misses = misses || (named_for_sprites ? tag.from : tag.to) >= sprite.end;
    }
    const auto is_missed = [&](const Tag& tag) {
        return reading.sprites.size() == 1 && reading.sprites.front().layers.front().frames.front().number > tag.to;
    };
    return misses || std::ranges::all_of(sheet.tags, is_missed);
}

TagReading best_reading(const TaggedSheet& sheet, std::span<const AtlasFrame> frames) {
    if (sheet.writer != SheetWriter::aseprite) return reading_by_position(sheet);
    const std::vector<SheetSprite> sprites = sprites_on_sheet(frames, sheet.tags, sheet.layers);
    const bool named_for_sprites = has_aseprite_extension(frames.front().name);
    if (!named_for_sprites && sprites.size() == frames.size()) return reading_by_position(sheet);
    if (std::optional<TagReading> split = reading_by_runs(sheet, sprites)) return std::move(*split);
    TagReading reading = reading_by_names(sheet, sprites);
    if (!sheet.tags.empty() && counts_by_position(sheet, reading, frames)) return reading_by_position(sheet);
    // In a format of the artist's own, what seem to be sprites are as likely to be layers.
    reading.owners.certain = reading.owners.certain || !named_for_sprites;
    return reading;
}

std::string missing_frames_message(const Tag& tag, std::size_t sprite_end, bool has_some) {
    return fmt::format("the tag \"{}\" is {}: it runs from frame {} to {}, but the sheet has {}", tag.name,
                       has_some ? "cut short" : "left out", tag.from, tag.to,
                       sprite_end == SIZE_MAX ? "none of those" : fmt::format("frames 0 to {}", sprite_end - 1));
}

void add_tag_clips(const TaggedSheet& sheet, const TagReading& reading, AtlasBuilder& builder) {
    std::vector<std::vector<Tag>> by_sprite(reading.sprites.size());
    for (std::size_t tag = 0; tag < sheet.tags.size() && sheet.writer != SheetWriter::pack; ++tag)
        by_sprite[reading.owners.sprites[tag]].push_back(sheet.tags[tag]);
    const std::vector<NestedTags> nested(by_sprite.begin(), by_sprite.end());
    std::map<std::string_view, std::size_t> first_owners;  // The first sprite with a tag of each name.
    for (std::size_t index = 0; index < sheet.tags.size(); ++index) {
        const Tag& tag = sheet.tags[index];
        const int line = sheet.lines[index];
        const std::size_t owner = reading.owners.sprites[index];
        const TagReading::Sprite& sprite = reading.sprites[owner];
        const bool name_taken = first_owners.try_emplace(tag.name, owner).first->second != owner;
        const std::string name =
            name_taken && !sprite.title.empty() ? fmt::format("{} ({})", tag.name, sprite.title) : tag.name;

        bool added = false;
        for (const TagReading::Layer& layer : sprite.layers) {
            if (builder.full()) return;
            const std::vector<NumberedFrame> own = frames_of_tag(layer, sheet, index);
            if (own.empty() || (reading.by_position && tag.to >= sprite.end)) continue;
            AtlasClip clip = nested[owner].clip(tag, own, builder.atlas().frames);
            clip.name = std::exchange(added, true) ? fmt::format("{} ({})", name, layer.name) : name;
            builder.add_clip(std::move(clip), line);
        }
        if (added && tag.to < sprite.end) continue;
        builder.warn(line, missing_frames_message(tag, sprite.end, added),
                     "export all of its frames, with the empty ones");
    }
}

/// The sheet does not say which sprite a slice belongs to, so their keys count the frames of its first sprite.
AtlasSlice placed_slice(AtlasSlice slice, const std::vector<TagReading::Frame>& frames) {
    std::vector<AtlasSlice::Key> keys;
    for (AtlasSlice::Key key : slice.keys) {
        const auto frame = std::ranges::lower_bound(frames, key.frame, {}, &TagReading::Frame::number);
        key.frame = frame == frames.end() ? frames.front().index + key.frame : frame->index;
        if (!keys.empty() && keys.back().frame == key.frame) keys.pop_back();
        keys.push_back(key);
    }
    slice.keys = std::move(keys);
    return slice;
}

}  // namespace

void add_tags_and_slices(const TaggedSheet& sheet, AtlasBuilder& builder) {
    if (sheet.tags.empty() && sheet.slices.empty()) return;
    const TagReading reading = best_reading(sheet, std::span{builder.atlas().frames}.subspan(sheet.first, sheet.count));
    if (!reading.owners.certain)
        builder.warn(
            sheet.lines.front(),
            "the sheet has several sprites and does not say which has which tag, so the first that fits is used",
            "export it with --tagname-format \"{title} {tag}\", or with split tags");
    add_tag_clips(sheet, reading, builder);
    for (const AtlasSlice& slice : sheet.slices)
        builder.add_slice(placed_slice(slice, reading.sprites.front().layers.front().frames));
}

}  // namespace skewfall::detail
