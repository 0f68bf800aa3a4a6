#pragma once

#include <vector>

#include <skewfall/platform/event.hpp>

struct ImGuiIO;

namespace skewfall::gui {

/// Moves events from `waiting` to Dear ImGui, up to the first key or button that it knows. Dear ImGui reads their state
/// once a frame, so the rest must wait, or a click shorter than a frame would be lost. False if `waiting` was empty.
bool feed_input(std::vector<WindowEvent>& waiting, ImGuiIO& io);

}  // namespace skewfall::gui
