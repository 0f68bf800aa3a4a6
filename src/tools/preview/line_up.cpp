#include <algorithm>
#include <array>
#include <string>

#include <tools/preview/loop.hpp>
#include <tools/preview/sample_pieces.hpp>

namespace skewfall::preview {
namespace {

constexpr glm::vec2 line_up_pitch{4.7f, 3.9f};

struct LineUpItem {
    std::string name;
    const rules::Figure* figure;
    std::vector<game::TintedClip> clips;  ///< For each of its blocks.
    bool flat = false;
};

std::vector<game::TintedClip> clips_for(const rules::Figure& figure, const auto& clip_with) {
    const std::vector<rules::Joins> joins = rules::joins_of(figure);
    std::vector<game::TintedClip> clips(joins.size());
    std::ranges::transform(joins, clips.begin(), clip_with);
    return clips;
}

std::vector<game::TintedClip> role_clips(const rules::Figure& figure, const SampleLook& look, std::size_t role) {
    return clips_for(figure, [&](rules::Joins joins) {
        return game::TintedClip{look.with(joins)[role], role == 0 ? look.tint : look.locked_tint};
    });
}

std::vector<LineUpItem> line_up_items(const SamplePieces& samples, const LineUp& line_up) {
    std::vector<LineUpItem> items;
    items.reserve(samples.pieces.size() + 2);
    for (const auto& [figure, look] : samples.pieces)
        items.push_back({figure.name, &figure, role_clips(figure, look, line_up.role)});
    if (!line_up.with_extras) return items;
    const SamplePieces::Piece& square = samples.pieces[1];
    const SamplePieces::Piece& tee = samples.pieces[2];
    const auto ghost = [&](rules::Joins joins) {
        return game::ghost_of(tee.look.with(joins), samples.ghost.with(joins));
    };
    items.push_back({"ghost", &tee.figure, clips_for(tee.figure, ghost), true});
    items.push_back({"garbage", &square.figure, role_clips(square.figure, samples.garbage, line_up.role)});
    return items;
}

void add_line_up_item(PreviewScene& preview_scene, const LineUpItem& item, Placing placing, Color caption_color) {
    const auto [origin, scale] = placing;
    const rules::Bounds box = rules::bounds(*item.figure);
    const glm::vec2 middle = glm::vec2{box.low.x + box.high.x, box.low.y + box.high.y} / 2.0f;
    for (std::size_t block = 0; block < item.clips.size(); ++block) {
        const rules::Point cell = item.figure->blocks[block];
        const auto [clip, tint] = item.clips[block];
        preview_scene.scene.spawn({.position = {origin + (glm::vec2{cell.x, cell.y} - middle) * scale, 0},
                                   .size = {scale, scale, item.flat ? 0 : scale},
                                   .color = tint,
                                   .clip = clip,
                                   .playback = looping(preview_scene.scene.clip(clip), preview_scene.period)});
    }
    preview_scene.captions.push_back({.anchor = {origin.x, origin.y - (box.height() / 2.0 + 0.68) * scale},
                                      .size = 0.5 * scale,
                                      .room = 4.0 * scale,
                                      .text = item.name,
                                      .color = caption_color});
    const glm::vec2 low = origin - glm::vec2{2, 2} * scale;
    const glm::vec2 high = origin + glm::vec2{2, 1} * scale;
    preview_scene.bounds = preview_scene.bounds | Box{{low, -scale}, {high, 0}};
}

}  // namespace

void add_line_up(PreviewScene& preview_scene, const SamplePieces& samples, const LineUp& line_up) {
    const std::vector<LineUpItem> items = line_up_items(samples, line_up);
    const auto [origin, scale] = line_up.placing;
    const std::array counts = line_up.with_extras ? std::array{3, 3, 3} : std::array{2, 3, 2};
    auto item = items.begin();
    float row = 1;
    for (const int count : counts) {
        for (int column = 0; column < count; ++column) {
            const glm::vec2 place{static_cast<float>(column) - static_cast<float>(count - 1) / 2, row};
            add_line_up_item(preview_scene, *item++, {origin + place * line_up_pitch * scale, scale},
                             samples.colors.dim_text);
        }
        --row;
    }
}

}  // namespace skewfall::preview
