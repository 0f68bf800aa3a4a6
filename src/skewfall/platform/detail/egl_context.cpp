#include <skewfall/platform/detail/egl_context.hpp>

#if defined(SKEWFALL_HAS_EGL)

#include <array>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace skewfall::detail {
namespace {

/// The display is never terminated: EGL shares it among all of a process's contexts, a host's included.
class EglContext final : public GlContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_{display}, context_{context} {}

    ~EglContext() override {
        if (eglGetCurrentContext() == context_) eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, nullptr);
        eglDestroyContext(display_, context_);
    }

    [[nodiscard]] bool make_current() const {
        return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
    }

    [[nodiscard]] GlLoader gl_loader() const override { return eglGetProcAddress; }

private:
    EGLDisplay display_;
    EGLContext context_;
};

/// Mesa's surfaceless platform, which picks the best GPU itself, and then each device, as NVIDIA's driver wants.
std::vector<EGLDisplay> windowless_displays() {
    std::vector displays{eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)};

    const auto query_devices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> devices(16);
    EGLint count = 0;
    if (query_devices != nullptr) query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count);
    devices.resize(static_cast<std::size_t>(count));
    for (EGLDeviceEXT device : devices)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));

    std::erase(displays, EGL_NO_DISPLAY);
    return displays;
}

std::unique_ptr<GlContext> core_context_on(EGLDisplay display) {
    // clang-format off
    constexpr std::array attributes{EGL_CONTEXT_MAJOR_VERSION, 3,
                                    EGL_CONTEXT_MINOR_VERSION, 3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE, EGL_TRUE,
                                    EGL_NONE};
    // clang-format on
    if (eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) return nullptr;
    EGLContext created = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (created == EGL_NO_CONTEXT) return nullptr;

    auto context = std::make_unique<EglContext>(display, created);
    if (!context->make_current()) return nullptr;
    return context;
}

}  // namespace

std::unique_ptr<GlContext> make_egl_context() {
    bool found_driver = false;
    for (EGLDisplay display : windowless_displays()) {
        if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE) continue;
        found_driver = true;
        if (auto context = core_context_on(display)) return context;
    }
    if (found_driver) throw driver_too_old();
    return nullptr;
}

}  // namespace skewfall::detail

#else

std::unique_ptr<skewfall::detail::GlContext> skewfall::detail::make_egl_context() { return nullptr; }

#endif
