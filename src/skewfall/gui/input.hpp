#pragma once

#include <vector>

#include <skewfall/platform/event.hpp>

struct ImGuiIO;

namespace skewfall::gui {

/// Turns our events into Dear ImGui's input.
class GuiInput {
public:
    void add(const WindowEvent& event);

    /// Hands over what was added, as far as the first key or button that Dear ImGui knows. It looks at their state once
    /// a frame, so the rest must wait, or a click shorter than a frame would be lost. True if there was any.
    bool feed(ImGuiIO& io);

private:
    std::vector<WindowEvent> waiting_;
};

}  // namespace skewfall::gui
