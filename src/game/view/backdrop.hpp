#pragma once

#include <vector>

#include <game/theme.hpp>
#include <game/ui/painter.hpp>

#include <skewfall/render/detail/layer.hpp>

namespace skewfall::game {

/// What lies behind every screen: a night sky over a city of blocks. It covers the whole window.
/// It changes slowly, so it is kept on the GPU in upright strips, which take turns to be painted afresh.
class Backdrop {
public:
    /// `theme` must outlive it, and so must the GL context that it is drawn in.
    explicit Backdrop(const Theme& theme);

    /// Comes first in a frame.
    void draw(Painter& painter, Milliseconds now);

private:
    struct Strip {
        detail::Layer layer;
        int left;
    };

    void cut_strips(PixelSize window);
    void paint(Painter& painter, const Strip& strip, Milliseconds time);

    const Theme& theme_;
    Scene city_;
    PixelSize window_;
    std::vector<Strip> strips_;
    std::size_t turns_ = 0;
    Milliseconds painted_at_{0};
};

}  // namespace skewfall::game
