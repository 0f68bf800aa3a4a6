#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <stb_rect_pack.h>

#include <skewfall/canvas/detail/font.hpp>
#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

struct CachedGlyph {
    TexelRect box;  ///< From the pen, on the baseline.
    int x;          ///< The top-left corner in the texture.
    int y;
};

/// Glyphs at the sizes in use, in one texture that never grows: when it is full, its owner draws and clears it.
class GlyphCache {
public:
    /// The largest em, in pixels, at which every embedded glyph fits the smallest texture that OpenGL 3.3 allows.
    static constexpr float largest_size = 512;

    /// Leaves its texture bound.
    GlyphCache();
    GlyphCache(const GlyphCache&) = delete;  // The packer points into its own nodes.
    GlyphCache& operator=(const GlyphCache&) = delete;

    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }
    [[nodiscard]] int side() const { return side_; }

    /// Rasterises the glyph if it is new, into the texture, which must be bound. Empty if there is no room.
    [[nodiscard]] std::optional<CachedGlyph> find(Font& font, const GlyphKey& key, DrawStats& stats);
    void clear();

private:
    static constexpr int largest_side = 2048;

    GlTexture texture_;
    int side_;
    stbrp_context packer_{};
    std::array<stbrp_node, largest_side> nodes_{};
    std::vector<std::pair<std::uint64_t, CachedGlyph>> glyphs_;  ///< A sorted vector, so inserting rarely allocates.
    GlyphBitmap bitmap_;
};

}  // namespace skewfall::detail
