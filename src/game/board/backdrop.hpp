#pragma once

#include <vector>

#include <skewfall/render/offscreen.hpp>

#include <game/board/lanterns.hpp>
#include <game/board/view_style.hpp>

namespace skewfall::game {

/// The background of every screen: a night sky over a city of blocks. Apart from the lanterns it changes slowly, so it
/// is cached on the GPU in vertical strips that are repainted in turn. A theme's own scene or picture replaces it, as
/// one strip, so that all of it animates together. With reduced motion, nothing moves.
class Backdrop {
public:
    /// `style` and the GL context must outlive the backdrop.
    explicit Backdrop(const ViewStyle& style) : style_{style}, lanterns_{style.theme().colors} {}

    /// Switches to the theme's colours, one strip per frame. Swaps in `city`, which `build_skyline` made from them.
    void recolor(Scene& city);
    [[nodiscard]] bool has_city() const { return has_city_; }
    /// Whether some strips are still in the old colours.
    [[nodiscard]] bool changing() const { return stale_strips_ > 0; }

    /// Call it first in a frame.
    void draw(Painter& painter, Milliseconds now);

private:
    struct Strip {
        Offscreen layer;
        int left;
    };

    /// Discards the strips if the theme has changed, and the old or the new theme has a backdrop of its own.
    void follow_theme();
    /// Whether a strip would look different enough at `now` to be worth painting.
    [[nodiscard]] bool is_due(Milliseconds now) const;
    void cut_strips(PixelSize window);
    void paint(Painter& painter, const Strip& strip, Milliseconds time);

    const ViewStyle& style_;
    Scene city_;  ///< Empty until `recolor` or the first `draw`.
    bool has_city_ = false;
    Lanterns lanterns_;
    int revision_ = -1;
    bool replaced_ = false;
    bool moves_ = true;
    PixelSize window_;
    std::vector<Strip> strips_;
    std::size_t turns_ = 0;
    std::size_t stale_strips_ = 0;
    Milliseconds painted_at_{0};
};

}  // namespace skewfall::game
