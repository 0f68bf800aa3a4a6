#pragma once

#include <functional>
#include <string>
#include <vector>

#include <skewfall/geometry/view.hpp>
#include <skewfall/scene/scene.hpp>

#include <game/ui/painter.hpp>

namespace skewfall::preview {

/// A word under something in an exhibit. Lengths are in cells.
struct Caption {
    UserPoint anchor;  ///< The middle of its baseline.
    double size = 0.3;
    double room = 1;  ///< The widest that it may be.
    std::string text;
    Color color;
};

/// A flat rectangle behind the blocks, such as the back of a well. Only a cabinet keeps it in place, and draws it.
struct Backing {
    UserRect rect;
    Color color;
    float roundness = 0;  ///< The radius of its corners, over its shorter side.
};

/// Blocks arranged to be looked at. What it shows depends on the time alone, so it can be scrubbed and looped.
struct PreviewScene {
    Scene scene;
    Box bounds;                ///< For `camera_framing`: round all that it ever shows, captions too.
    Milliseconds period{0};    ///< After which it repeats. Zero if nothing moves.
    bool starts_over = false;  ///< It would not repeat by itself, so its scene goes back to time zero each period.
    std::vector<Backing> backings;
    std::vector<Caption> captions;
    std::function<void(Scene&)> arrange;  ///< Puts the blocks as they are at the scene's time. May be empty.

    /// Any time, in any order.
    void seek(Milliseconds time);
};

/// Draws the backings, blocks and captions over what is there, whatever the background. The camera must keep its
/// aspect, and not mirror.
void draw(game::Painter& painter, const PreviewScene& preview_scene, const View& view);

}  // namespace skewfall::preview
