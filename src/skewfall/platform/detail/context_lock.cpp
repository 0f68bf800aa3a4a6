#include <skewfall/platform/detail/context_lock.hpp>

#ifdef __APPLE__
#include <OpenGL/OpenGL.h>
#endif

namespace skewfall::detail {

void ContextLock::set_locked([[maybe_unused]] bool locked) {
#ifdef __APPLE__
    if (locked) CGLLockContext(CGLGetCurrentContext());
    else CGLUnlockContext(CGLGetCurrentContext());
#endif
}

}  // namespace skewfall::detail
