#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include <skewfall/core/pixels.hpp>
#include <skewfall/platform/frame.hpp>

namespace skewfall {

class Profiler;
class Renderer;

/// How much an Overlay shows.
enum class OverlayMode : std::uint8_t {
    off,
    compact,  ///< The frame rate and a small graph, in the top-left corner. It takes no input.
    full,     ///< All panels, operated with the pointer.
};

/// Describes an Overlay.
struct OverlayOptions {
    OverlayMode mode = OverlayMode::off;

    /// Where "Reload shaders" reads. If empty, the folder that the environment variable SKEWFALL_SHADERS names.
    std::filesystem::path shader_folder{};
};

/// Shows what a Profiler measures, over the picture. Until it is first shown it makes nothing and calls no OpenGL.
/// It leaves GL's state, and a host's own Dear ImGui context, as it found them.
/// Draw and destroy it with the renderer's context current.
class Overlay {
public:
    /// Both must outlive the overlay and must not be moved. While shown, the overlay makes `profiler` time the GPU.
    Overlay(Profiler& profiler, Renderer& renderer, OverlayOptions options = {});
    Overlay(Overlay&&) noexcept;
    Overlay& operator=(Overlay&&) noexcept;
    ~Overlay();

    /// Handles the frame's events and draws: all that a program in a Window needs, last in each frame.
    void draw(const Frame& frame);

    // A host with a window of its own calls these two instead.

    /// F3 cycles the mode; the pointer operates the full overlay. True if the event was meant for the overlay alone.
    bool handle(const WindowEvent& event);

    /// Draws over the bound framebuffer, which is `target` pixels in size.
    void draw(PixelSize target, float content_scale = 1);

    [[nodiscard]] OverlayMode mode() const;
    void set_mode(OverlayMode mode);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
