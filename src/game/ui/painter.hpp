#pragma once

#include <optional>
#include <utility>

#include <skewfall/canvas/canvas.hpp>
#include <skewfall/render/renderer.hpp>

namespace skewfall::game {

/// `View::samples` for smooth edges in a window.
inline constexpr int smooth_samples = 8;

/// Layers flat shapes and scenes of blocks on the bound framebuffer, later ones over earlier ones.
class Painter {
public:
    explicit Painter(GlLoader loader) : renderer_{loader} {}

    /// Starts drawing to a framebuffer of this size. The canvas must have been flushed.
    void begin(PixelSize size) { size_ = size; }
    void draw(const Scene& scene, const Camera& camera, const Cabinet& projection);
    void draw(const Scene& scene, View view);
    /// Draws what has been added to the canvas.
    void flush();
    /// Gives every scene from now on at least `smooth_samples`.
    void set_smooth_edges(bool smooth) { smooth_ = smooth; }

    /// From now on, a scene or a picture that the GPU cannot hold is skipped, and no Error is thrown.
    void carry_on_after_errors() { carries_on_ = true; }
    /// Why one was left out since the last call, if any was.
    [[nodiscard]] std::optional<Diagnostic> take_error() { return std::exchange(error_, std::nullopt); }
    DrawStats finish();

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] CanvasRect area() const {
        return {0, 0, static_cast<float>(size_.width), static_cast<float>(size_.height)};
    }

private:
    Renderer renderer_;
    Canvas canvas_;
    PixelSize size_;
    DrawStats stats_;
    bool carries_on_ = false;
    bool smooth_ = false;
    std::optional<Diagnostic> error_;
};

/// The camera under which the scene's (0, 0) is at pixel `origin` of `target`, and one unit is `scale` pixels.
[[nodiscard]] Camera pixel_camera(PixelSize target, glm::vec2 origin, float scale);

}  // namespace skewfall::game
