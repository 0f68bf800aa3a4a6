#include <array>
#include <string>

#include <tools/preview/loop.hpp>
#include <tools/preview/sample_pieces.hpp>

namespace skewfall::preview {
namespace {

constexpr glm::vec2 line_up_pitch{4.7f, 3.9f};

struct Model {
    std::string name;
    const rules::Figure* figure;
    ClipId clip;
    Color tint;
    bool flat = false;
};

std::vector<Model> models_of(const SamplePieces& samples, const LineUp& line_up) {
    std::vector<Model> models;
    models.reserve(samples.pieces.size() + 2);
    for (const auto& [figure, look] : samples.pieces)
        models.push_back({figure.name, &figure, look[line_up.role], look.tint});
    if (!line_up.with_extras) return models;
    const SamplePieces::Piece& square = samples.pieces[1];
    const SamplePieces::Piece& tee = samples.pieces[2];
    models.push_back({"ghost", &tee.figure, samples.ghost.idle, samples.ghost.tint * tee.look.accent, true});
    models.push_back({"garbage", &square.figure, samples.garbage[line_up.role], samples.garbage.tint});
    return models;
}

void add_model(PreviewScene& preview_scene, const Model& model, Placing placing, Color caption_color) {
    const auto [origin, scale] = placing;
    const rules::Bounds box = rules::bounds(*model.figure);
    const glm::vec2 middle = glm::vec2{box.low.x + box.high.x, box.low.y + box.high.y} / 2.0f;
    for (const rules::Point cell : model.figure->blocks)
        preview_scene.scene.spawn({.position = {origin + (glm::vec2{cell.x, cell.y} - middle) * scale, 0},
                                   .size = {scale, scale, model.flat ? 0 : scale},
                                   .color = model.tint,
                                   .clip = model.clip,
                                   .playback = looping(preview_scene.scene.clip(model.clip), preview_scene.period)});
    preview_scene.captions.push_back({.anchor = {origin.x, origin.y - (box.height() / 2.0 + 0.68) * scale},
                                      .size = 0.5 * scale,
                                      .room = 4.0 * scale,
                                      .text = model.name,
                                      .color = caption_color});
    const glm::vec2 low = origin - glm::vec2{2, 2} * scale;
    const glm::vec2 high = origin + glm::vec2{2, 1} * scale;
    preview_scene.bounds = preview_scene.bounds | Box{{low, -scale}, {high, 0}};
}

}  // namespace

void add_line_up(PreviewScene& preview_scene, const SamplePieces& samples, const LineUp& line_up) {
    const std::vector<Model> models = models_of(samples, line_up);
    const auto [origin, scale] = line_up.placing;
    const std::array counts = line_up.with_extras ? std::array{3, 3, 3} : std::array{2, 3, 2};
    auto model = models.begin();
    float row = 1;
    for (const int count : counts) {
        for (int column = 0; column < count; ++column) {
            const glm::vec2 place{static_cast<float>(column) - static_cast<float>(count - 1) / 2, row};
            add_model(preview_scene, *model++, {origin + place * line_up_pitch * scale, scale},
                      samples.colors.dim_text);
        }
        --row;
    }
}

}  // namespace skewfall::preview
