#include <algorithm>

#include <skewfall/platform/detail/monitors.hpp>

namespace skewfall::detail {

std::span<GLFWmonitor*> connected_monitors() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<std::size_t>(count)};
}

std::vector<std::string> monitor_names() {
    std::vector<std::string> names;
    for (GLFWmonitor* monitor : connected_monitors()) {
        const char* given = glfwGetMonitorName(monitor);
        const std::string plain = given == nullptr || *given == '\0' ? "Monitor" : given;
        std::string name = plain;
        for (int number = 2; std::ranges::find(names, name) != names.end(); ++number)
            name = plain + " (" + std::to_string(number) + ")";
        names.push_back(name);
    }
    return names;
}

GLFWmonitor* monitor_named(std::string_view name) {
    const std::vector<std::string> names = monitor_names();
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? nullptr : connected_monitors()[static_cast<std::size_t>(found - names.begin())];
}

GLFWmonitor* monitor_under(const Placement& placement) {
    const int centre_x = placement.x + placement.width / 2;
    const int centre_y = placement.y + placement.height / 2;
    for (GLFWmonitor* monitor : connected_monitors()) {
        const auto [x, y, width, height] = work_area_of(monitor);
        if (centre_x >= x && centre_x < x + width && centre_y >= y && centre_y < y + height) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

Placement work_area_of(GLFWmonitor* monitor) {
    Placement area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    return area;
}

int highest_refresh_rate() {
    int highest = 0;
    for (GLFWmonitor* monitor : connected_monitors())
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) highest = std::max(highest, mode->refreshRate);
    return highest > 0 ? highest : 60;
}

}  // namespace skewfall::detail
