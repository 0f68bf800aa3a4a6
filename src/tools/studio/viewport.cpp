#include <algorithm>
#include <cmath>
#include <utility>

#include <tools/preview/framing.hpp>
#include <tools/studio/viewport.hpp>

namespace skewfall::studio {
namespace {

/// Pictures stay smooth at any zoom, so a scene without blocks can be zoomed much further.
double most_zoom_of(const preview::PreviewScene& preview_scene) {
    return preview_scene.bounds.empty() ? 1e6 : 8 * Navigator::usual_most_zoom;
}

/// The height of what is drawn at `place`, or an estimate if nothing is there.
double z_at(const preview::PreviewScene& preview_scene, const View& view, UserPoint place) {
    if (const std::optional<Pick> picked = pick(preview_scene.scene, view, place)) return picked->point.z;
    return preview_scene.bounds.empty() ? view.camera.height
                                        : std::min<double>(view.camera.height, preview_scene.bounds.high.z);
}

}  // namespace

DrawStats Viewport::show(const char* id, const Area& area, game::Painter& painter, preview::PreviewScene& preview_scene,
                         const Viewing& viewing) {
    const PixelSize size = area.size();
    if (size.empty()) return {};
    if (preview_scene.period > Milliseconds{0}) preview_scene.seek(viewing.time);
    Projection projection = viewing.projection;
    if (Orbit* const orbit = std::get_if<Orbit>(&projection); orbit != nullptr && !viewing.camera)
        orbit->center = middle_of(preview_scene.bounds);
    const Camera home = viewing.camera.value_or(camera_framing(preview_scene.bounds, projection));
    if (projection != view_.projection) change_projection(preview_scene, home, size, projection);
    view_ = {.camera = navigator_.camera(home),
             .projection = projection,
             .faces = viewing.faces,
             .light = viewing.light,
             .samples = viewing.samples};
    Gesture gesture = gesture_on(id, area);
    if (gesture.right_drag != PixelPoint{} && turns_when_dragged(projection) && !preview_scene.bounds.empty())
        viewing.turn(std::exchange(gesture.right_drag, {}));
    follow(gesture, preview_scene, home, size);
    view_.camera = navigator_.camera(home);

    const PixelPoint pixel{std::floor(gesture.pointer.x) + 0.5, std::floor(gesture.pointer.y) + 0.5};
    if (!viewing.probing || !gesture.hovers) probe_.reset();
    else if (!probe_ || !shown_ || shown_->view != view_ || probe_->place != to_user(view_.camera, size, pixel))
        probe_ = probe_at(preview_scene.scene, view_, size, pixel);

    const DrawStats stats = draw_picture(painter, preview_scene,
                                         {view_, size, viewing.background, viewing.own_background,
                                          preview_scene.scene.time(), painter.renderer().debug_view()});
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    if (target_)
        target_->copy_to({static_cast<int>(window.x), static_cast<int>(window.y)}, static_cast<int>(area.low.x),
                         static_cast<int>(area.low.y));
    ImGui::GetWindowDrawList()->AddRect(area.low, area.high, ink::edge);
    if (probe_) show_probe(*probe_, view_, area);
    return stats;
}

/// After a pan or a zoom, the new projection keeps the same point in view.
void Viewport::change_projection(const preview::PreviewScene& preview_scene, const Camera& home, PixelSize size,
                                 const Projection& to) {
    if (navigator_ == Navigator{} || preview_scene.bounds.empty()) return;
    const glm::dvec3 focus = preview::focus_of(preview_scene.scene, preview_scene.bounds, view_);
    navigator_.go_to(home, size, preview::camera_keeping(focus, view_, to));
}

/// Under a perspective, near things move faster than far ones. So the gesture is applied to the point under the
/// pointer: a drag holds that point, and the wheel moves the eye toward it.
void Viewport::follow(const Gesture& gesture, const preview::PreviewScene& preview_scene, const Camera& home,
                      PixelSize size) {
    const Camera& camera = view_.camera;
    if (!preview_scene.bounds.empty())
        navigator_.rise(-gesture.right_drag.y * std::abs(visible_rect(camera, size).height()) / size.height);
    if (!std::holds_alternative<Perspective>(view_.projection)) {
        steer(navigator_, gesture, home, size, most_zoom_of(preview_scene));
        return;
    }

    if (gesture.grabs || gesture.zoom != 1)
        held_z_ = z_at(preview_scene, view_, to_user(camera, size, gesture.pointer));
    const double spread = spread_at(view_, held_z_);
    Gesture deep = gesture;
    deep.drag = {gesture.drag.x * spread, gesture.drag.y * spread};
    deep.pointer = {std::lerp(size.width / 2.0, gesture.pointer.x, spread),
                    std::lerp(size.height / 2.0, gesture.pointer.y, spread)};
    const double zoom_before = navigator_.zoom();
    steer(navigator_, deep, home, size, most_zoom_of(preview_scene));
    if (!gesture.go_home) navigator_.rise((held_z_ - camera.height) * (1 - zoom_before / navigator_.zoom()));
}

DrawStats Viewport::draw_picture(game::Painter& painter, const preview::PreviewScene& preview_scene,
                                 const Shown& shown) {
    const TargetScope scope;
    if (!target_ || target_->size() != shown.size) target_.emplace(shown.size);
    target_->bind();
    if (std::exchange(shown_, shown) == shown) return {};
    painter.begin(shown.size);
    // The Game tab shares the painter.
    painter.canvas().set_font({});
    painter.set_smooth_edges(false);
    paint_background(painter, shown.background, shown.own_background);
    preview::draw(painter, preview_scene, shown.view);
    return painter.finish();
}

}  // namespace skewfall::studio
