#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/gl_loader.hpp>
#include <skewfall/core/pixels.hpp>
#include <skewfall/geometry/view.hpp>
#include <skewfall/render/debug_view.hpp>
#include <skewfall/render/draw_stats.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall {

/// Does the slow part of the first draw of `art`: cutting, filtering and packing its frames. It needs no GL, so the
/// thread that loads art can call it, and spare the drawing thread. Throws Error if the GPU cannot hold the frames.
void prepare_to_draw(const Art& art);

/// Draws scenes with OpenGL 3.3. Make, use and destroy it with the same context current.
/// All renderers share one table of OpenGL's functions, which making one fills: do not make one while another thread
/// draws.
class Renderer {
public:
    /// Throws Error if the current context is older than OpenGL 3.3.
    explicit Renderer(GlLoader loader);
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Draws `scene` at its present time over all of the bound framebuffer, which is `target` pixels in size and has
    /// a depth buffer. The depth buffer's contents are lost; GL's state is left as it was found.
    /// The renderer keeps what it has uploaded for as long as the scene lives, so it can draw several in turn.
    /// Throws Error if a frame, or the scene, is larger than the GPU can hold.
    DrawStats draw(const Scene& scene, const View& view, PixelSize target);
    /// The same over all of `target`, whichever framebuffer is bound.
    DrawStats draw(const Scene& scene, const View& view, const Offscreen& target);

    /// The GPU, as its driver names it.
    [[nodiscard]] std::string gpu_name() const;
    /// Whether the "GPU" is really the processor, as llvmpipe is. More `View::samples` then cost a frame each.
    [[nodiscard]] bool is_software() const;
    /// `report(done, all)` is called after each sample of a view that has several, in the middle of `draw`.
    void on_sample(std::function<void(int done, int all)> report);
    /// The memory of the atlases that hold the art of the scenes drawn.
    [[nodiscard]] std::size_t texture_bytes() const;

    /// It applies to every scene, from the next `draw` on.
    void set_debug_view(DebugView view);
    [[nodiscard]] DebugView debug_view() const;

    /// Takes the block shaders from a copy of the project's `shaders` folder. If one is missing or does not compile,
    /// the last good ones stay in use and the problem is returned.
    std::vector<Diagnostic> reload_shaders(const std::filesystem::path& folder);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Saves GL's state once, and restores it at its end. Meanwhile our calls on this thread neither ask for that state nor
/// restore it, which can stall a driver. Keep one alive round a frame, or for longer, if only we draw in it.
class GlStateScope {
public:
    GlStateScope();
    GlStateScope(const GlStateScope&) = delete;
    GlStateScope& operator=(const GlStateScope&) = delete;
    ~GlStateScope();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
