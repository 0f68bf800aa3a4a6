#pragma once

#include <cstddef>
#include <string_view>

#include <skewfall/core/time.hpp>

namespace skewfall {

/// What drawing cost. Adding two gives the cost of both.
struct DrawStats {
    std::size_t draw_calls = 0;
    std::size_t blocks = 0;        ///< In the scene, whether in view or not.
    std::size_t faces_drawn = 0;   ///< Block faces, counted before merging.
    std::size_t faces_hidden = 0;  ///< Those of chunks in view that a neighbour covers.
    std::size_t quads = 0;         ///< What the drawn faces became after merging.
    std::size_t upload_bytes = 0;

    DrawStats& operator+=(const DrawStats& other) {
        draw_calls += other.draw_calls;
        blocks += other.blocks;
        faces_drawn += other.faces_drawn;
        faces_hidden += other.faces_hidden;
        quads += other.quads;
        upload_bytes += other.upload_bytes;
        return *this;
    }
};

/// What the GPU spent in one frame on all the passes of one name, not counting passes inside them.
struct PassTime {
    std::string_view name{};
    Nanoseconds duration{};
};

}  // namespace skewfall
