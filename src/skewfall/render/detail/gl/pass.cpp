#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/gpu_timer.hpp>
#include <skewfall/render/detail/gl/pass.hpp>

namespace skewfall::detail {

Pass::Pass(std::string_view name) : scope_{name}, timer_{GpuTimer::current()} {
    if (skewfall_GLAD_GL_KHR_debug != 0)
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, static_cast<GLsizei>(name.size()), name.data());
    if (timer_ != nullptr) timer_->enter(name);
}

Pass::~Pass() {
    if (timer_ != nullptr) timer_->leave();
    if (skewfall_GLAD_GL_KHR_debug != 0) glPopDebugGroup();
}

PixelCount::PixelCount(PixelSize target) : timer_{GpuTimer::current()} {
    if (timer_ != nullptr) timer_->begin_count(1.0 * target.width * target.height);
}

PixelCount::~PixelCount() {
    if (timer_ != nullptr) timer_->end_count();
}

}  // namespace skewfall::detail
