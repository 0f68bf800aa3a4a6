#include <algorithm>
#include <array>
#include <chrono>

#include <skewfall/profile/slow_path.hpp>

namespace skewfall {

std::string_view slow_path_cause(const FrameRecord& frame) {
    struct Cause {
        double weight;  ///< Roughly its milliseconds on a software renderer.
        std::string_view sentence;
    };
    const DrawStats& drawn = frame.drawn;
    const auto per = [](std::size_t count, double a_millisecond) { return static_cast<double>(count) / a_millisecond; };
    const double samples = per(std::max<std::size_t>(drawn.samples, 1), 1);
    const double layers = frame.overdraw.value_or(0) / samples;
    const std::size_t merged = drawn.reused_picture ? 0 : drawn.quads - drawn.loose_quads;
    const bool mostly_translucent = 2 * drawn.translucent_blocks > drawn.loose_blocks;
    const std::array causes{
        Cause{std::chrono::duration<double, std::milli>{drawn.picking_time}.count(),
              "Picking takes a large part of the frame, so call pick less often."},
        Cause{per(drawn.loose_quads, 2000),
              mostly_translucent ? "Many translucent blocks are off the grid, so each is sorted and drawn by itself."
                                 : "Many blocks are off the grid (between cells, scaled or turned), so their faces are "
                                   "neither hidden nor merged."},
        Cause{per(merged, 1500),
              "The view or the blocks keep changing, so many small faces are drawn again in each frame."},
        Cause{5 * (layers - 1.2),
              "Cut-out or translucent faces lie several deep, so each pixel is drawn several times."},
        Cause{per(drawn.styles_resolved, 15000),
              "Many blocks have a colour or a start of their own, so each has its frame worked out separately."},
        Cause{per(drawn.upload_bytes, 150000),
              "Many blocks change in each frame, so they are meshed and uploaded again."},
        Cause{drawn.shadows_redrawn ? per(drawn.quads, 700) : 0,
              "The sun or a block that casts a shadow has moved, so the shadows are drawn again."},
        Cause{(samples - 1) * (per(drawn.quads, 1500) + 4 * layers),
              "Smooth edges are on, so every block is drawn once for each sample."},
    };
    const Cause worst = std::ranges::max(causes, {}, &Cause::weight);
    return worst.weight >= 2.5 ? worst.sentence : std::string_view{};
}

}  // namespace skewfall
