#include <algorithm>

#include <game/ui/ui_painter.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {
namespace {

/// In pixels. Smaller captions are not drawn, as on a sheet of very many frames.
constexpr double smallest_caption = 7;

void draw_backing(game::Painter& painter, const Camera& camera, const Backing& backing) {
    const auto corner = [&](double x, double y) {
        const PixelPoint pixel = to_pixel(camera, painter.size(), {x, y});
        return glm::vec2{pixel.x, pixel.y};
    };
    const glm::vec2 from = glm::round(corner(backing.rect.left, backing.rect.top));
    const glm::vec2 size = glm::max(glm::round(corner(backing.rect.right, backing.rect.bottom)) - from, 1.0f);
    painter.canvas().rect({from.x, from.y, size.x, size.y},
                          {.color = backing.color, .radius = backing.roundness * std::min(size.x, size.y)});
}

void draw_caption(game::Painter& painter, const View& view, const Caption& caption) {
    const std::optional<UserPoint> place = project(view, {caption.anchor.x, caption.anchor.y, 0});
    if (!place) return;
    const Camera& camera = view.camera;
    const PixelSize target = painter.size();
    const double cell = target.width / visible_rect(camera, target).width();
    const double size = caption.size * cell;
    const double room = caption.room * cell;
    const PixelPoint anchor = to_pixel(camera, target, *place);
    const bool in_view = anchor.x > -room && anchor.x < target.width + room && anchor.y > -size &&
                         anchor.y < target.height + size && size < target.height;
    if (size < smallest_caption || !in_view) return;
    const game::ThemeColors unused;
    game::UiPainter{painter.canvas(), unused}.text({anchor.x, anchor.y}, caption.text,
                                                   {.size = static_cast<float>(size),
                                                    .color = caption.color,
                                                    .align = TextAlign::centre,
                                                    .room = static_cast<float>(room)});
}

}  // namespace

void PreviewScene::seek(Milliseconds time) {
    if (starts_over) time %= period;
    if (time == scene.time()) return;
    scene.advance_to(time);
    if (arrange) arrange(scene);
}

void draw(game::Painter& painter, const PreviewScene& preview_scene, const View& view) {
    if (std::holds_alternative<Cabinet>(view.projection))
        for (const Backing& backing : preview_scene.backings) draw_backing(painter, view.camera, backing);
    View over = view;
    over.background.reset();
    painter.draw(preview_scene.scene, over);
    for (const Caption& caption : preview_scene.captions) draw_caption(painter, view, caption);
}

}  // namespace skewfall::preview
