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
    ClipId clip;
    Color tint;
    bool flat = false;
};

std::vector<LineUpItem> line_up_items(const SamplePieces& samples, const LineUp& line_up) {
    std::vector<LineUpItem> items;
    items.reserve(samples.pieces.size() + 2);
    for (const auto& [figure, look] : samples.pieces)
        items.push_back({figure.name, &figure, look[line_up.role], look.tint});
    if (!line_up.with_extras) return items;
    const SamplePieces::Piece& square = samples.pieces[1];
    const SamplePieces::Piece& tee = samples.pieces[2];
    items.push_back({"ghost", &tee.figure, samples.ghost.idle, samples.ghost.tint * tee.look.accent, true});
    items.push_back({"garbage", &square.figure, samples.garbage[line_up.role], samples.garbage.tint});
    return items;
}

void add_line_up_item(PreviewScene& preview_scene, const LineUpItem& item, Placing placing, Color caption_color) {
    const auto [origin, scale] = placing;
    const rules::Bounds box = rules::bounds(*item.figure);
    const glm::vec2 middle = glm::vec2{box.low.x + box.high.x, box.low.y + box.high.y} / 2.0f;
    for (const rules::Point cell : item.figure->blocks)
        preview_scene.scene.spawn({.position = {origin + (glm::vec2{cell.x, cell.y} - middle) * scale, 0},
                                   .size = {scale, scale, item.flat ? 0 : scale},
                                   .color = item.tint,
                                   .clip = item.clip,
                                   .playback = looping(preview_scene.scene.clip(item.clip), preview_scene.period)});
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
