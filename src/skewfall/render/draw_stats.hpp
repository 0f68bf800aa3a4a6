#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <skewfall/core/time.hpp>

namespace skewfall {

/// What drawing cost. Adding two gives the cost of both.
struct DrawStats {
    std::size_t draw_calls = 0;
    std::size_t blocks = 0;        ///< In the scene, whether in view or not.
    std::size_t faces_drawn = 0;   ///< Block faces, counted before merging.
    std::size_t faces_hidden = 0;  ///< Those of chunks in view that no line of sight can reach.
    std::size_t quads = 0;         ///< What the drawn faces became after merging.
    std::size_t upload_bytes = 0;
    std::size_t loose_quads = 0;      ///< Those of `quads` that are of loose blocks.
    std::size_t styles_resolved = 0;  ///< How many styles had their present frame worked out.
    // The next three are of the whole scene, as `blocks` is.
    std::size_t loose_blocks = 0;  ///< Those off the grid: fractional, scaled, turned, sprites, or sharing a cell.
    std::size_t translucent_blocks = 0;
    std::size_t styles = 0;       ///< Different combinations of clip, start and colour.
    Nanoseconds picking_time{0};  ///< Spent in `pick` on the scene since this renderer last drew it.
    std::size_t samples = 0;      ///< The most `View::samples` of any scene.
    bool reused_picture = false;  ///< The view was at rest, so the opaque grid was not drawn again.
    bool shadows_redrawn = false;

    DrawStats& operator+=(const DrawStats& other) {
        draw_calls += other.draw_calls;
        blocks += other.blocks;
        faces_drawn += other.faces_drawn;
        faces_hidden += other.faces_hidden;
        quads += other.quads;
        upload_bytes += other.upload_bytes;
        loose_quads += other.loose_quads;
        styles_resolved += other.styles_resolved;
        loose_blocks += other.loose_blocks;
        translucent_blocks += other.translucent_blocks;
        styles += other.styles;
        picking_time += other.picking_time;
        samples = std::max(samples, other.samples);
        reused_picture |= other.reused_picture;
        shadows_redrawn |= other.shadows_redrawn;
        return *this;
    }
};

/// What the GPU spent in one frame on all the passes of one name, not counting passes inside them.
struct PassTime {
    std::string_view name{};
    Nanoseconds duration{};
};

}  // namespace skewfall
