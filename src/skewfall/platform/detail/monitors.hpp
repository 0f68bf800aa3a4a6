#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/platform/detail/glfw.hpp>
#include <skewfall/platform/detail/placement.hpp>

namespace skewfall::detail {

// For the main thread, with GLFW initialised. Those that return a monitor return null if there is none.

[[nodiscard]] std::span<GLFWmonitor*> connected_monitors();

/// In the order of `connected_monitors`. Where a name repeats, as is usual on Windows, the later ones are numbered.
[[nodiscard]] std::vector<std::string> monitor_names();
[[nodiscard]] GLFWmonitor* monitor_named(std::string_view name);

/// The monitor that holds the middle of `placement`, or else the primary one.
[[nodiscard]] GLFWmonitor* monitor_under(const Placement& placement);

/// What task bars and docks leave of `monitor`.
[[nodiscard]] Placement work_area_of(GLFWmonitor* monitor);

/// The fastest monitor's rate in hertz, or 60 if unknown.
[[nodiscard]] int highest_refresh_rate();

}  // namespace skewfall::detail
