#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/time.hpp>
#include <skewfall/platform/event.hpp>

struct ImGuiContext;

namespace skewfall::gui {

/// Dear ImGui in our style, fed from our events. It has a context of its own, which is current only inside its calls,
/// and it keeps no files. Make, use and destroy it with the same GL context current, after making a Renderer.
class Gui {
public:
    /// Throws Error if Dear ImGui cannot load OpenGL.
    Gui();
    ~Gui();

    /// Queues `event` for the next `draw`. True if it falls on a panel, or is typed into a field.
    bool handle(const WindowEvent& event);

    /// Calls `build`, which declares windows, and draws them over the bound framebuffer. GL's state is left as found.
    /// Lengths are framebuffer pixels, so measure in `em`. `step` is the time since the last call.
    void draw(PixelSize target, float content_scale, Seconds step, const std::function<void()>& build);

    /// Whether another `draw` would show nothing new. Dear ImGui takes a few frames to lay out a change.
    [[nodiscard]] bool settled() const { return frames_to_settle_ == 0; }
    /// Says that what `build` declares has changed, though there was no event.
    void unsettle() { frames_to_settle_ = 3; }
    /// Whether a field has the keyboard.
    [[nodiscard]] bool typing() const { return wants_keys_; }

private:
    struct DestroyContext {
        void operator()(ImGuiContext* context) const;
    };

    std::unique_ptr<ImGuiContext, DestroyContext> context_;
    std::vector<WindowEvent> waiting_;
    float line_height_ = 0;
    int frames_to_settle_ = 3;
    bool wants_pointer_ = false;
    bool wants_keys_ = false;
};

}  // namespace skewfall::gui
