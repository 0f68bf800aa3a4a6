#pragma once

#include <functional>
#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <tools/preview/preview_scene.hpp>
#include <tools/studio/background.hpp>
#include <tools/studio/probe.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// How the previews are viewed in one frame.
struct Viewing {
    Projection projection;
    FaceStyle faces;
    std::optional<Light> light;
    int samples = 1;
    std::optional<Camera> camera;  ///< With none, each preview is framed to fit.
    Background background;
    Glow own_background;
    Milliseconds time{0};
    bool probing = false;                  ///< Whether to show what is under the pointer.
    std::function<void(PixelPoint)> turn;  ///< Takes a drag that turns the blocks.
};

/// Whether a right-drag turns the blocks. Otherwise it moves the camera in height.
[[nodiscard]] inline bool turns_when_dragged(const Projection& projection) {
    return std::holds_alternative<Isometric>(projection) || std::holds_alternative<Orbit>(projection);
}

/// A live picture in one part of the window, with pan and zoom. It is redrawn only when it changes, so pointing at a
/// large scene or using the panels costs little.
class Viewport {
public:
    /// Everything that the picture depends on, except the preview.
    struct Shown {
        View view;
        PixelSize size;
        Background background;
        Glow own_background;
        Milliseconds time;
        DebugView debug_view;

        bool operator==(const Shown&) const = default;
    };

    /// Draws into `area` of the bound framebuffer at once, so whatever the Gui draws there goes over it.
    /// Throws Error if the GPU cannot hold the preview's art.
    DrawStats show(const char* id, const Area& area, game::Painter& painter, preview::PreviewScene& preview_scene,
                   const Viewing& viewing);

    /// Forces the next `show` to redraw. Call it before showing a different preview.
    void forget_picture() { shown_.reset(); }

    [[nodiscard]] Navigator& navigator() { return navigator_; }
    /// As last shown.
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const std::optional<Shown>& shown() const { return shown_; }
    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }

private:
    void change_projection(const preview::PreviewScene& preview_scene, const Camera& home, PixelSize size,
                           const Projection& to);
    void follow(const Gesture& gesture, const preview::PreviewScene& preview_scene, const Camera& home, PixelSize size);
    DrawStats draw_picture(game::Painter& painter, const preview::PreviewScene& preview_scene, const Shown& shown);

    Navigator navigator_;
    View view_;
    double held_z_ = 0;                ///< The height of the point that the pointer last grabbed.
    std::optional<Offscreen> target_;  ///< Painters fill a whole framebuffer, so each picture has its own.
    std::optional<Shown> shown_;       ///< The state that `target_` was drawn with.
    std::optional<Probe> probe_;
};

}  // namespace skewfall::studio
