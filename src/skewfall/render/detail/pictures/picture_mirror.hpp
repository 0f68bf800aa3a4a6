#pragma once

#include <memory>

#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/picture.hpp>
#include <skewfall/render/detail/gl/program.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/render/detail/pictures/picture_tiles.hpp>

namespace skewfall::detail {

/// Draws tiles. It serves every picture.
class TilePainter {
public:
    TilePainter();

    void paint(const TileBatch& batch, PixelSize target, DrawStats& stats);
    /// Draws the pixels of `texture` that lie between `corners` in the same places of the bound framebuffer.
    void paste(const GlTexture& texture, glm::vec4 corners, PixelSize target, DrawStats& stats);

private:
    void draw(const Program& program, std::span<const glm::vec4> tiles, PixelSize target, DrawStats& stats);

    Program plain_;
    Program edged_;
    Program pasted_;
    GlVertexArray no_attributes_;
    RecordBuffer tiles_{"picture tiles"};
    RecordBuffer code_{"picture code"};
    BufferView tiles_view_{tiles_, GL_RGBA32F};
    BufferView code_view_{code_, GL_RGBA32F};
};

/// A picture as it was last drawn, which is kept until it, the camera or the target's size changes.
class PictureMirror {
public:
    /// Blends it over the bound framebuffer, whose viewport is set. Leaves blending and the depth test off.
    void draw(const std::shared_ptr<const Picture>& picture, const Camera& camera, PixelSize target,
              TilePainter& painter, DrawStats& stats);

private:
    void resize(PixelSize size);
    void repaint(const Picture& picture, TilePainter& painter, DrawStats& stats);

    std::shared_ptr<const Picture> picture_;
    UserRect seen_;
    PixelSize size_;
    glm::vec4 corners_{0};  ///< Round all that was painted.
    GlTexture texture_;
    GlFramebuffer framebuffer_;
};

}  // namespace skewfall::detail
