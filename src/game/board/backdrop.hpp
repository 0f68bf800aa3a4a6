#pragma once

#include <vector>

#include <skewfall/render/offscreen.hpp>

#include <game/board/lanterns.hpp>
#include <game/board/view_style.hpp>

namespace skewfall::game {

/// What lies behind every screen: a night sky over a city of blocks. It covers the whole window.
/// But for the lanterns it changes slowly, so it is kept on the GPU in upright strips, which take turns to be painted
/// afresh. A theme's own scene takes its place, as one strip, so that all its blocks keep in step.
/// With reduced motion it stands still.
class Backdrop {
public:
    /// `stage` must outlive it, and so must the GL context that it is drawn in.
    explicit Backdrop(const ViewStyle& style) : style_{style}, lanterns_{style.theme().colors} {}

    /// Takes up the stage's colours, a strip in each frame. `city` is what `build_skyline` makes of them, and is given
    /// the old one in return.
    void recolor(Scene& city);
    [[nodiscard]] bool has_city() const { return has_city_; }
    /// Whether some strips are still in the old colours.
    [[nodiscard]] bool changing() const { return stale_strips_ > 0; }

    /// Comes first in a frame.
    void draw(Painter& painter, Milliseconds now);

private:
    struct Strip {
        Offscreen layer;
        int left;
    };

    /// Starts afresh if the theme has changed, and it or the last has a scene.
    void follow_theme();
    void cut_strips(PixelSize window);
    void paint(Painter& painter, const Strip& strip, Milliseconds time);

    const ViewStyle& style_;
    Scene city_;  ///< Empty until it is given or first drawn.
    bool has_city_ = false;
    Lanterns lanterns_;
    int revision_ = -1;
    bool has_scene_ = false;
    bool moves_ = true;
    PixelSize window_;
    std::vector<Strip> strips_;
    std::size_t turns_ = 0;
    std::size_t stale_strips_ = 0;
    Milliseconds painted_at_{0};
};

}  // namespace skewfall::game
