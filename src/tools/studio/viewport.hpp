#pragma once

#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <tools/preview/preview_scene.hpp>
#include <tools/studio/background.hpp>
#include <tools/studio/probe.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// How the exhibits are looked at in one frame.
struct Viewing {
    Projection projection;
    FaceStyle faces;
    std::optional<Camera> camera;  ///< With none, each exhibit is framed.
    Background background;
    Glow own_background;
    Milliseconds time{0};
    bool probing = false;  ///< Whether to tell what is under the pointer.
};

/// A live picture in one part of the window, which the pointer explores. It is drawn again only when it changes, so
/// pointing at a large scene, or working the panels beside it, costs little.
class Viewport {
public:
    /// Draws into `area` of the bound framebuffer at once, so whatever the Gui draws there goes over it.
    /// Throws Error if the GPU cannot hold the exhibit's art.
    DrawStats show(const char* id, const Area& area, game::Painter& painter, preview::PreviewScene& preview_scene,
                   const Viewing& viewing);

    /// Has the next `show` draw afresh, as it must if it will be given another exhibit.
    void forget_picture() { shown_.reset(); }

    [[nodiscard]] Navigator& navigator() { return navigator_; }
    /// As last shown.
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }

private:
    /// All that the picture depends on, but for the exhibit.
    struct Shown {
        View view;
        PixelSize size;
        Background background;
        Glow own_background;
        Milliseconds time;
        DebugView debug_view;

        bool operator==(const Shown&) const = default;
    };

    void change_projection(const preview::PreviewScene& preview_scene, const Camera& home, PixelSize size,
                           const Projection& to);
    void follow(const Gesture& gesture, const preview::PreviewScene& preview_scene, const Camera& home, PixelSize size);
    DrawStats draw_picture(game::Painter& painter, const preview::PreviewScene& preview_scene, const Shown& shown);

    Navigator navigator_;
    View view_;
    double held_z_ = 0;                ///< Of what the pointer last took hold of.
    std::optional<Offscreen> target_;  ///< Painters fill a whole framebuffer, so each picture has its own.
    std::optional<Shown> shown_;       ///< What is in it.
    std::optional<Probe> probe_;
};

}  // namespace skewfall::studio
