#pragma once

#include <functional>
#include <memory>

#include <game/theme/theme.hpp>
#include <tools/preview/loop.hpp>
#include <tools/studio/viewport.hpp>

namespace skewfall::studio {

/// A picture of the studio's, which can be drawn again at any time. It keeps its own view and a share of its art, so
/// the user may go on working, and the file may reload. Use and destroy it with the painter's context current.
struct Shot {
    PixelSize size;
    Milliseconds time{0};  ///< The moment that was shown.
    std::function<preview::LoopPlan()> plan;
    /// Draws on a clear target that the painter has begun. `turns` are of a turntable, and only an orbit follows them.
    std::function<void(game::Painter& painter, Milliseconds time, double turns)> draw;
};

/// A background of checks is left clear.
[[nodiscard]] Shot shot_of_preview(const std::shared_ptr<preview::PreviewScene>& preview_scene,
                                   const Viewport::Shown& shown);

[[nodiscard]] Shot shot_of_game(std::shared_ptr<const game::Theme> theme, PixelSize size, Milliseconds time,
                                bool smooth);

}  // namespace skewfall::studio
