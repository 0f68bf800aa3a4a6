#include <skewfall/platform/detail/screen_saver.hpp>

#if defined(_WIN32)
#include <support/windows.hpp>
#elif defined(__APPLE__)
#include <IOKit/pwr_mgt/IOPMLib.h>
#else
#include <optional>

#include <skewfall/platform/detail/unix_inhibitors.hpp>
#endif

namespace skewfall::detail {

#if defined(_WIN32)

struct ScreenSaverInhibitor::Request {
    Request(const GlfwWindow& /*window*/, const std::string& /*program*/) {
        std::wstring text = L"Playing";
        REASON_CONTEXT reason{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING};
        reason.Reason.SimpleReasonString = text.data();
        handle = PowerCreateRequest(&reason);
        if (handle == INVALID_HANDLE_VALUE) return;
        PowerSetRequest(handle, PowerRequestDisplayRequired);
        PowerSetRequest(handle, PowerRequestSystemRequired);
    }
    ~Request() {
        if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
    }
    void update() {}

    HANDLE handle;
};

#elif defined(__APPLE__)

struct ScreenSaverInhibitor::Request {
    Request(const GlfwWindow& /*window*/, const std::string& /*program*/) {
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                    CFSTR("Playing"), &assertion);
    }
    ~Request() {
        if (assertion != kIOPMNullAssertionID) IOPMAssertionRelease(assertion);
    }
    void update() {}

    IOPMAssertionID assertion = kIOPMNullAssertionID;
};

#else

/// No single method works on every desktop, so this asks both the session bus and the window system.
struct ScreenSaverInhibitor::Request {
    Request(const GlfwWindow& window, const std::string& program) : bus{program} {
        if (window.on_wayland()) wayland.emplace(window.handle());
        else x11.emplace();
    }
    void update() {
        bus.update();
        if (x11) x11->update();
    }

    BusInhibitor bus;
    std::optional<WaylandInhibitor> wayland;
    std::optional<X11Inhibitor> x11;
};

#endif

ScreenSaverInhibitor::ScreenSaverInhibitor(const GlfwWindow& window, const std::string& program)
    : request_{std::make_unique<Request>(window, program)} {}

ScreenSaverInhibitor::~ScreenSaverInhibitor() = default;

void ScreenSaverInhibitor::update() { request_->update(); }

}  // namespace skewfall::detail
