#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include <skewfall/core/result.hpp>
#include <skewfall/core/time.hpp>

namespace skewfall::detail {

class FileWatch;

/// The part of a Reloader that is the same whatever it loads.
class ReloadThread {
public:
    using Outcome = Result<std::shared_ptr<void>>;
    using Load = std::function<Outcome()>;

    ReloadThread() = default;
    /// Waits for a load in progress.
    ~ReloadThread();

    /// An empty `load` stops watching.
    void start(Load load);
    void set_wake(std::function<void()> wake);

    /// The next result. A success is returned before a failure that followed it.
    [[nodiscard]] std::optional<Outcome> take();
    [[nodiscard]] bool opening() const { return opening_; }
    /// If a load is opening, blocks until its result is ready.
    void wait();

private:
    void run();
    void follow(const Load& load);
    [[nodiscard]] bool await_save(FileWatch& watch);
    /// Sleeps, and returns whether the current load is still wanted.
    [[nodiscard]] bool sleep(Milliseconds time);
    void publish(Outcome outcome);

    bool opening_ = false;  ///< Used only by the owner's thread. The mutex guards the rest.
    std::mutex mutex_;
    std::condition_variable signal_;
    std::function<void()> wake_;
    Load next_;
    bool interrupted_ = false;
    bool quitting_ = false;
    std::optional<Outcome> success_;
    std::optional<Outcome> failure_;  ///< Later than `success_`.
    std::thread thread_;
};

}  // namespace skewfall::detail
