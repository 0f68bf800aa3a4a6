#pragma once

namespace skewfall::detail {

/// While any exists, SIGTERM, SIGINT and SIGHUP are noted, and do not end the process; on Windows, the console's Ctrl+C
/// and close button, and logging out. A signal that the process ignores, as under nohup, stays ignored. So that a
/// program that hangs can still be ended, a signal that comes seconds after the first has its default effect. For the
/// main thread only.
class QuitSignals {
public:
    QuitSignals();
    QuitSignals(const QuitSignals&) = delete;
    QuitSignals& operator=(const QuitSignals&) = delete;
    /// Destroying the last instance restores the original handlers.
    ~QuitSignals();

    /// Whether a signal has come since the last call.
    [[nodiscard]] bool take();

private:
    int taken_;
};

}  // namespace skewfall::detail
