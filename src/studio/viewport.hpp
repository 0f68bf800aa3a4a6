#pragma once

#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <preview/exhibit.hpp>
#include <studio/background.hpp>
#include <studio/widgets.hpp>

namespace skewfall::studio {

/// How the exhibits are looked at in one frame.
struct Viewing {
    Projection projection;
    std::optional<Camera> camera;  ///< With none, each exhibit is framed.
    Background background;
    Glow own_background;
    Milliseconds time{0};
};

/// A live picture in one part of the window, which the pointer pans and zooms.
class Viewport {
public:
    /// Draws into `area` of the bound framebuffer at once, so whatever the Gui draws there goes over it.
    /// Throws Error if the GPU cannot hold the exhibit's art.
    DrawStats show(const char* id, const Area& area, game::Painter& painter, preview::Exhibit& exhibit,
                   const Viewing& viewing);

    [[nodiscard]] Navigator& navigator() { return navigator_; }

private:
    Navigator navigator_;
    std::optional<Offscreen> target_;  ///< Painters fill a whole framebuffer, so each picture has its own.
};

}  // namespace skewfall::studio
