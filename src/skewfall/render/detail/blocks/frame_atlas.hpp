#pragma once

#include <cstdint>
#include <memory>

#include <skewfall/render/detail/blocks/atlas_layout.hpp>
#include <skewfall/render/detail/blocks/prepared_art.hpp>
#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/draw_stats.hpp>

namespace skewfall::detail {

/// Every patch that a scene's clips show, isolated and packed into one texture, so that one draw call serves all its
/// art, and a sheet may be larger than the GPU allows.
class FrameAtlas {
public:
    /// The longest side that the GPU last met allows, or the usual one if none has been. Any thread may ask.
    [[nodiscard]] static int known_limit();

    /// Adds the patches that are new. Throws Error if they cannot fit.
    void update(const Art& art, DrawStats& stats);
    /// Takes the layout and pixels of `prepared`, unless they are too large for this GPU. `replaced` may be null. It
    /// gives up its texture, with any frames in it that are the same, and starts again from nothing.
    void adopt(PreparedArt& prepared, FrameAtlas* replaced);
    /// Changes whenever the old patches move.
    [[nodiscard]] int packing() const { return packing_; }

    /// Only after an update.
    [[nodiscard]] const AtlasLayout& layout() const { return *layout_; }
    [[nodiscard]] std::size_t bytes() const;

    void bind(GLuint unit) const { bind_texture(unit, GL_TEXTURE_RECTANGLE, texture_); }

private:
    void allocate(PixelSize size);
    /// Returns the bytes that it sent.
    std::size_t cut_and_upload(const Art& art, std::uint32_t index);

    GlTexture texture_;  ///< A rectangle texture: linear and clamped by default, with no levels to slow a fetch.
    PixelSize size_;     ///< Of the texture; at least the layout's.
    std::unique_ptr<AtlasLayout> layout_;
    FrameMarks marks_;  ///< Of the prepared frames that the texture holds.
    int packing_ = 0;
};

}  // namespace skewfall::detail
