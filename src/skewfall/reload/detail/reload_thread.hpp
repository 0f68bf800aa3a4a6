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
    ReloadThread(const ReloadThread&) = delete;
    ReloadThread& operator=(const ReloadThread&) = delete;
    /// Waits for a load in progress.
    ~ReloadThread();

    /// With no `load`, it rests.
    void start(Load load);
    void set_wake(std::function<void()> wake);

    /// The oldest news that still matters: a success is not lost to a failure that follows it.
    [[nodiscard]] std::optional<Outcome> take();
    [[nodiscard]] bool opening() const { return opening_; }
    /// Until there is news, if it is opening.
    void wait();

private:
    void run();
    void follow(const Load& load);
    [[nodiscard]] bool await_save(FileWatch& watch);
    /// Sleeps, and says whether the load in hand is still wanted.
    [[nodiscard]] bool rest(Milliseconds time);
    void publish(Outcome outcome);

    bool opening_ = false;  ///< The owner's alone. The mutex guards the rest.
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
