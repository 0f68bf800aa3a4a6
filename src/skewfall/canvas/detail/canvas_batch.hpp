#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <skewfall/render/detail/gl/program.hpp>
#include <skewfall/render/renderer.hpp>

namespace skewfall::detail {

/// How a quad's pixels get their colour, cheapest first.
enum class CanvasPaint : std::uint8_t {
    flat,         ///< The colour in `parameters`.
    opaque_wash,  ///< A gradient that replaces what lies under it.
    wash,         ///< `color` where `local` is zero, fading to the colour in `parameters` on its unit circle.
    shape,        ///< `color`, within a rounded box round the origin of `local`, or a glyph at texture point `local`.
    image,  ///< `color` times the texel at `local`. `parameters` are the texture's size and its texels' sharpness.
};

/// Colours are premultiplied.
struct CanvasVertex {
    glm::vec2 position{0};
    glm::vec2 local{0};
    glm::vec4 color{0};
    glm::vec4 parameters{0};  ///< For a box: half its width and height, its radius, and the width of its band.
    float softness = 0;       ///< For a box, the width of its edge, which is a pixel or more. For a glyph, zero.
};

/// The canvas's GL half: quads, drawn in order with one call for each run of the same paint. Use it under a StateGuard.
class CanvasBatch {
public:
    CanvasBatch();

    /// The corners go round the quad. `texture` is for an image.
    void add(CanvasPaint paint, const std::array<CanvasVertex, 4>& corners, GLuint texture = 0);
    /// Draws and clears the quads. Glyphs come from the texture on unit 0.
    void draw(PixelSize target, DrawStats& stats);

private:
    struct Pass {
        explicit Pass(const char* defines);

        Program program;
        GLint target;
    };

    struct Run {
        CanvasPaint paint;
        GLuint texture;
        GLint first;
        GLsizei count;
    };

    Pass flat_;
    Pass wash_;
    Pass shape_;
    std::optional<Pass> image_;  ///< Compiled when the first image is drawn.
    GlVertexArray layout_;
    GlBuffer buffer_;
    std::vector<CanvasVertex> vertices_;
    std::vector<Run> runs_;
};

}  // namespace skewfall::detail
