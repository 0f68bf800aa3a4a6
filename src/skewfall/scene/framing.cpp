#include <algorithm>

#include <glm/common.hpp>

#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/framing.hpp>

namespace skewfall {
namespace {

/// Pictures have no natural unit, so the room round them follows their size.
detail::Box2 with_room(const detail::Box2& outlines) {
    constexpr double farthest = 1e100;
    const detail::Box2 box{glm::clamp(outlines.low, -farthest, farthest),
                           glm::clamp(outlines.high, -farthest, farthest)};
    const glm::dvec2 size = box.high - box.low;
    const double longer = std::max(size.x, size.y);
    const double room = longer > 1 / farthest ? 0.05 * std::max(std::min(size.x, size.y), longer / 4) : 1;
    return box.grown(glm::max(glm::dvec2{room}, 1e-12 * box.magnitude()));
}

}  // namespace

Camera camera_framing(const Scene& scene, const Projection& projection) {
    Camera camera = camera_framing(scene.bounds(), projection);
    detail::Box2 all;
    for (const PictureLayer layer : {PictureLayer::behind, PictureLayer::front})
        if (const Bounds bounds = scene.picture(layer).outline_bounds(); bounds.bounded())
            all = all | detail::box_of(bounds.rect);
    if (all.empty()) return camera;

    all = with_room(all);
    if (scene.block_count() > 0) all = all | detail::box_of(camera.window);
    camera.window = {all.low.x, all.high.x, all.high.y, all.low.y};
    return camera;
}

}  // namespace skewfall
