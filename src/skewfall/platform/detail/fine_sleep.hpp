#pragma once

namespace skewfall::detail {

/// While one lives, sleeps and timed waits end within about a millisecond of when they should. Windows otherwise
/// rounds them up to 15.6 ms, which is most of a frame; other systems need no asking.
class FineSleep {
public:
    FineSleep() { ask(true); }
    FineSleep(const FineSleep&) = delete;
    FineSleep& operator=(const FineSleep&) = delete;
    ~FineSleep() { ask(false); }

private:
    static void ask(bool fine);
};

}  // namespace skewfall::detail
