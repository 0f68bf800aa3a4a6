#include <optional>

#include <skewfall/platform/detail/egl_context.hpp>
#include <skewfall/platform/detail/glfw_window.hpp>
#include <skewfall/platform/headless_context.hpp>

namespace skewfall {
namespace {

std::unique_ptr<detail::GlContext> make_hidden_window() {
    std::optional<detail::GlfwSession> session;
    try {
        session.emplace();
    } catch (const Error&) {
        throw detail::driver_missing();  // An EGL driver would have worked without a display.
    }
    return std::make_unique<detail::GlfwWindow>(WindowOptions{.size = {16, 16}, .scale_to_monitor = false});
}

}  // namespace

HeadlessContext::HeadlessContext() : context_{detail::make_egl_context()} {
    if (!context_) context_ = make_hidden_window();
}

HeadlessContext::HeadlessContext(HeadlessContext&&) noexcept = default;
HeadlessContext& HeadlessContext::operator=(HeadlessContext&&) noexcept = default;
HeadlessContext::~HeadlessContext() = default;

GlLoader HeadlessContext::gl_loader() const { return context_->gl_loader(); }

}  // namespace skewfall
