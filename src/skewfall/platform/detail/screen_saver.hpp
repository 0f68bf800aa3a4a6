#pragma once

#include <memory>
#include <string>

#include <skewfall/platform/detail/glfw_window.hpp>

namespace skewfall::detail {

/// While one lives, the screen is not blanked or locked when there is no input. Where the desktop offers no way to ask
/// for that, it does nothing. For the main thread only.
class ScreenSaverInhibitor {
public:
    /// `window` must outlive it. Some desktops show the user which `program` is asking.
    ScreenSaverInhibitor(const GlfwWindow& window, const std::string& program);
    ~ScreenSaverInhibitor();

    /// Call it after each wait for events.
    void update();

private:
    struct Request;
    std::unique_ptr<Request> request_;
};

}  // namespace skewfall::detail
