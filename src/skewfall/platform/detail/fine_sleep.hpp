#pragma once

namespace skewfall::detail {

/// While one lives, sleeps and timed waits end within about a millisecond of when they should. Windows otherwise
/// rounds them up to 15.6 ms, which is most of a frame; other systems are precise already.
class FineSleep {
public:
    FineSleep() { set_enabled(true); }
    FineSleep(const FineSleep&) = delete;
    FineSleep& operator=(const FineSleep&) = delete;
    ~FineSleep() { set_enabled(false); }

private:
    static void set_enabled(bool fine);
};

}  // namespace skewfall::detail
