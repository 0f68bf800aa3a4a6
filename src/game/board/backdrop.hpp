#pragma once

#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <game/board/city.hpp>
#include <game/board/lanterns.hpp>
#include <game/board/view_style.hpp>

namespace skewfall::game {

/// The background of every screen: a lit city of blocks, which changes with `ViewStyle::level`, or a theme's own scene
/// or picture. Light is slow to draw, so the picture is cached on the GPU, and only a few small things move over it.
/// When the city changes, it is repainted in vertical strips, one in each frame. With reduced motion, nothing moves or
/// changes.
class Backdrop {
public:
    /// `style` and the GL context must outlive the backdrop.
    explicit Backdrop(const ViewStyle& style) : style_{style}, lanterns_{style.theme().colors} {}

    /// Switches to the theme's colours, one strip per frame. Swaps in `city`, which was made from them.
    void recolor(City& city);
    [[nodiscard]] bool has_city() const { return has_city_; }
    /// Whether some strips are still as they were before a change.
    [[nodiscard]] bool changing() const { return stale_strips_ > 0; }

    /// Call it first in a frame.
    void draw(Painter& painter, Milliseconds now);

private:
    /// Discards the picture if the theme has changed, and the old or the new theme has a backdrop of its own.
    void follow_theme();
    void follow_level();
    /// Whether a theme's own backdrop would look different enough at `now` to be worth painting.
    [[nodiscard]] bool is_due(Milliseconds now) const;
    void resize(PixelSize window);
    void repaint_strip(Painter& painter, Milliseconds time);
    /// Paints on `layer` the part of the window that starts at `left`.
    void paint(Painter& painter, const Offscreen& layer, int left, Milliseconds time);

    const ViewStyle& style_;
    City city_;  ///< Empty until `recolor` or the first `draw`.
    bool has_city_ = false;
    int level_ = 1;
    Lanterns lanterns_;
    int revision_ = -1;
    bool replaced_ = false;
    bool moves_ = false;  ///< Whether a theme's own backdrop may be animated.
    PixelSize window_;
    std::optional<Offscreen> picture_;
    std::optional<Offscreen> strip_;
    int stale_strips_ = 0;  ///< At the right of the picture.
    Milliseconds painted_at_{0};
};

}  // namespace skewfall::game
