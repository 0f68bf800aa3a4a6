#pragma once

namespace skewfall::detail {

/// While one lives, no other thread changes the context that is current on this one. It matters only on macOS, where
/// GLFW updates the context from the main thread whenever the window moves or changes size.
class ContextLock {
public:
    ContextLock() { set_locked(true); }
    ContextLock(const ContextLock&) = delete;
    ContextLock& operator=(const ContextLock&) = delete;
    ~ContextLock() { set_locked(false); }

private:
    static void set_locked(bool locked);
};

}  // namespace skewfall::detail
