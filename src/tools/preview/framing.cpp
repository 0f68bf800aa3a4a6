#include <limits>
#include <optional>

#include <glm/vector_relational.hpp>

#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/pick.hpp>

#include <tools/preview/framing.hpp>

namespace skewfall::preview {
namespace {

/// A rectangle of the picture plane. Empty by default.
struct Outline {
    glm::dvec2 low{std::numeric_limits<double>::infinity()};
    glm::dvec2 high{-std::numeric_limits<double>::infinity()};

    void add(glm::dvec2 point) { *this = {glm::min(low, point), glm::max(high, point)}; }
    [[nodiscard]] glm::dvec2 size() const { return high - low; }
    [[nodiscard]] glm::dvec2 clamp(glm::dvec2 point) const { return glm::clamp(point, low, high); }
};

Outline outline_of(const UserRect& rect) {
    Outline outline;
    outline.add({rect.left, rect.bottom});
    outline.add({rect.right, rect.top});
    return outline;
}

/// Empty if a perspective cuts off some of the box.
std::optional<Outline> outline_of(const Box& box, const View& view) {
    Outline outline;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto place =
            project(view, glm::mix(box.high, box.low, glm::bvec3{corner & 1U, corner & 2U, corner & 4U}));
        if (!place) return std::nullopt;
        outline.add({place->x, place->y});
    }
    return outline;
}

bool shows_most(const Outline& window, const Outline& blocks) {
    const glm::dvec2 shown = window.clamp(blocks.high) - window.clamp(blocks.low);
    return glm::all(glm::greaterThan(shown, 0.6 * blocks.size()));
}

/// `window`, stretched about `from` and then moved to `to`.
UserRect moved_window(const UserRect& window, glm::dvec2 from, glm::dvec2 stretch, glm::dvec2 to) {
    const glm::dvec2 first = to + (glm::dvec2{window.left, window.bottom} - from) * stretch;
    const glm::dvec2 second = to + (glm::dvec2{window.right, window.top} - from) * stretch;
    return {first.x, second.x, second.y, first.y};
}

/// Whether both projections put every point in the same place, and differ at most in their shades.
bool project_alike(const View& view, const Projection& projection) {
    const auto unshaded = [](Projection shaded) {
        std::visit([](auto& kind) { kind.shade_x = kind.shade_y = 1; }, shaded);
        return shaded;
    };
    return unshaded(view.projection) == unshaded(projection);
}

}  // namespace

glm::dvec3 focus_of(const Scene& scene, const Box& bounds, const View& view) {
    const UserRect& window = view.camera.window;
    const UserPoint middle{(window.left + window.right) / 2, (window.bottom + window.top) / 2};
    if (const std::optional<Pick> picked = pick(scene, view, middle)) return picked->point;
    const glm::dvec3 low = bounds.low;
    const glm::dvec3 high = bounds.high;
    return glm::clamp(unproject(view, middle, (low.z + high.z) / 2), low, high);
}

Camera camera_keeping(glm::dvec3 focus, const View& view, const Projection& projection) {
    if (project_alike(view, projection)) return view.camera;
    if (!project(view, focus)) focus.z = view.camera.height;
    Camera camera = view.camera;
    if (std::holds_alternative<Perspective>(projection)) camera.height = focus.z;
    const UserPoint from = project(view, focus).value_or(UserPoint{});
    const UserPoint to = project({.camera = camera, .projection = projection}, focus).value_or(from);
    camera.window = moved_window(camera.window, {from.x, from.y}, glm::dvec2{spread_at(view, focus.z)}, {to.x, to.y});
    return camera;
}

Framing::Framing(const Scene& scene, const View& own) : own_{own}, bounds_{scene.bounds()} {
    // A scene that says nothing has y up, even if it is a map.
    if (scene.up() == UpAxis::z) up_ = UpAxis::z;
    else if (const Isometric* const isometric = std::get_if<Isometric>(&own.projection)) up_ = isometric->up;
    else if (std::holds_alternative<Orbit>(own.projection)) up_ = UpAxis::y;
    if (bounds_.empty()) return;
    focus_ = focus_of(scene, bounds_, own);
    const Outline window = outline_of(own.camera.window);
    for (const PictureLayer layer : {PictureLayer::behind, PictureLayer::front}) {
        const Bounds picture = scene.picture(layer).outline_bounds();
        if (!picture.bounded()) continue;
        const auto [low, high] = outline_of(picture.rect);
        picture_corners_.insert(picture_corners_.end(), {window.clamp(low), window.clamp(high)});
    }
}

Camera Framing::camera(const Projection& projection) const {
    const bool only_the_eye_moves =
        own_.projection.index() == projection.index() &&
        (std::holds_alternative<Perspective>(projection) || std::holds_alternative<Orbit>(projection));
    if (bounds_.empty() || only_the_eye_moves || project_alike(own_, projection)) return own_.camera;
    const Outline window = outline_of(own_.camera.window);
    const Camera whole = camera_framing(bounds_, projection);
    std::optional<Outline> before = outline_of(bounds_, own_);
    std::optional<Outline> after = outline_of(bounds_, {.camera = whole, .projection = projection});
    if (!before || !after || !shows_most(window, *before)) return camera_keeping(focus_, own_, projection);

    if (std::holds_alternative<Orbit>(projection)) return whole;
    // Adjusting a projection keeps the margins, so a slider moves the picture smoothly. A new kind is framed again.
    if (projection.index() != own_.projection.index() || after->size().x * after->size().y == 0) {
        before = window;
        after = outline_of(whole.window);
    }
    for (const glm::dvec2 corner : picture_corners_) {
        before->add(corner);
        after->add(corner);
    }
    return {.window = moved_window(own_.camera.window, before->low, after->size() / before->size(), after->low),
            .fit = own_.camera.fit,
            .height = whole.height};
}

}  // namespace skewfall::preview
