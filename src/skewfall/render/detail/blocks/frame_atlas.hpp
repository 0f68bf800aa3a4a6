#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <skewfall/render/detail/blocks/atlas_layout.hpp>
#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/draw_stats.hpp>

namespace skewfall::detail {

/// The patches of an Art, packed, cut out and filtered: all that makes its first draw slow. It needs no GL.
struct PreparedFrames {
    /// Throws Error if they are more than the GPU can hold.
    explicit PreparedFrames(const ArtData& art);

    std::unique_ptr<AtlasLayout> layout;
    std::vector<Image> frames;  ///< By patch.
};

/// Every patch that an Art's clips show, isolated and packed into one texture. So one draw call serves all its art, and
/// a sheet may be larger than the GPU allows.
class FrameAtlas {
public:
    /// Uploads the patches that are new or have changed. Throws Error if they cannot fit.
    void update(const ArtData& art, DrawStats& stats);
    /// Changes whenever the old patches may have moved.
    [[nodiscard]] int packing() const { return packing_; }

    /// Only after an update.
    [[nodiscard]] const AtlasLayout& layout() const { return *layout_; }
    [[nodiscard]] std::size_t bytes() const;

    void bind(GLuint unit) const { bind_texture(unit, GL_TEXTURE_RECTANGLE, texture_); }

private:
    struct Held {
        Patch patch;
        int x, y;

        bool operator==(const Held&) const = default;
    };

    GlTexture texture_;  ///< A rectangle texture: linear and clamped by default, with no levels to slow a fetch.
    PixelSize size_;
    std::unique_ptr<AtlasLayout> layout_;
    std::vector<Held> held_;  ///< What is in the texture, by patch.
    std::uint64_t revision_ = 0;
    int packing_ = 0;
};

}  // namespace skewfall::detail
