#pragma once

#include <map>
#include <memory>
#include <tuple>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/draw_stats.hpp>
#include <skewfall/scene/sprite.hpp>

namespace skewfall::detail {

/// The frames that a canvas has shown lately. Each has a texture of its own, so that no filter reads a neighbour.
class SpriteCache {
public:
    /// The GL name of `rect` of `texture`, premultiplied and with mipmaps. Throws Error if it is too large.
    [[nodiscard]] GLuint find(const std::shared_ptr<const Texture>& texture, TexelRect rect, DrawStats& stats);
    /// Call it after each flush.
    void drop_unused();

private:
    struct Entry {
        std::weak_ptr<const Texture> source;
        GlTexture texture;
        int idle_flushes = 0;
    };

    std::map<std::tuple<const Texture*, int, int, int, int>, Entry> entries_;
};

}  // namespace skewfall::detail
