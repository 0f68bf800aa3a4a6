#pragma once

#include <initializer_list>
#include <vector>

#include <skewfall/core/pixels.hpp>
#include <skewfall/render/detail/gl/gl.hpp>

namespace skewfall::detail {

/// A framebuffer whose attachments are textures, for a later pass to read.
class TextureTarget {
public:
    /// Leaves it bound. Each format is GL_DEPTH_COMPONENT24 or one of the RGBA ones. Throws Error if there is no room.
    TextureTarget(const char* label, PixelSize size, std::initializer_list<GLenum> formats);

    /// Binds it for drawing, with a viewport over `size` of it.
    void bind(PixelSize size) const;
    void bind_texture(std::size_t attachment, GLuint unit) const {
        detail::bind_texture(unit, GL_TEXTURE_2D, textures_[attachment]);
    }

    [[nodiscard]] GLuint name() const { return framebuffer_.name(); }
    /// Whether it is large enough for `size`, and not wastefully so.
    [[nodiscard]] bool suits(PixelSize size, int most_waste = 3) const;
    [[nodiscard]] PixelSize size() const { return size_; }

private:
    PixelSize size_;
    GlFramebuffer framebuffer_;
    std::vector<GlTexture> textures_;
};

}  // namespace skewfall::detail
