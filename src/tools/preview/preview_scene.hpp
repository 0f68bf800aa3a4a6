#pragma once

#include <functional>
#include <string>
#include <vector>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

#include <game/ui/painter.hpp>

namespace skewfall::preview {

/// A label in a preview. Lengths are in cells.
struct Caption {
    UserPoint anchor;  ///< The middle of its baseline.
    double size = 0.3;
    double room = 1;  ///< The greatest width.
    std::string text;
    Color color;
};

/// A flat rectangle behind the blocks, such as the back of a well. Drawn only under a cabinet, which keeps it in place.
struct Backing {
    UserRect rect;
    Color color;
    float roundness = 0;  ///< The radius of its corners, over its shorter side.
};

/// The blocks of a preview. They depend only on the time, so the preview can be scrubbed and looped.
struct PreviewScene {
    Scene scene;
    Box bounds;                ///< For `camera_framing`: encloses every block and caption at any time.
    Milliseconds period{0};    ///< The length of one loop. Zero if nothing moves.
    bool starts_over = false;  ///< The scene does not loop by itself, so its time is reset each period.
    std::vector<Backing> backings;
    std::vector<Caption> captions;
    std::function<void(Scene&)> arrange;  ///< Puts the blocks as they are at the scene's time. May be empty.

    /// Accepts any time, in any order.
    void seek(Milliseconds time);
};

/// Draws the backings, blocks and captions over what is there, whatever the background. The camera must keep its
/// aspect, and not mirror.
void draw(game::Painter& painter, const PreviewScene& preview_scene, const View& view);

}  // namespace skewfall::preview
