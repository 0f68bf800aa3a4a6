#include <algorithm>
#include <exception>
#include <iterator>
#include <new>
#include <set>
#include <utility>
#include <vector>

#include <skewfall/reload/detail/file_watch.hpp>
#include <skewfall/reload/detail/reload_thread.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// The polling interval. It grows when there are so many files that polling would keep a core busy.
constexpr Milliseconds shortest_poll_interval{12};
constexpr Milliseconds longest_poll_interval{120};
/// A save is over once nothing has changed for this long. An export often writes two files.
constexpr Milliseconds save_quiet{10};
/// A load that fails after a save is tried again this much later.
constexpr Milliseconds second_try_delay{60};
/// The limit on waits of either kind, for files that never stop changing.
constexpr int most_save_waits = 12;

/// Loads, and makes `watch` follow every file that the load touched. A failed load may not reach the file that needs
/// fixing, so the `last_good` files are followed too.
ReloadThread::Outcome load_and_watch(const ReloadThread::Load& load, FileWatch& watch,
                                     std::set<std::filesystem::path>& last_good) {
    const FileWatch::Time start = FileWatch::Time::clock::now();
    const LoadScope scope;
    const auto attempt = [&load]() -> ReloadThread::Outcome {
        try {
            return load();
        } catch (const Error& error) {
            return error.diagnostic();
        } catch (const std::bad_alloc&) {
            return Diagnostic{.message = "there is not enough memory for the file", .remedy = "make it smaller"};
        } catch (const std::exception& error) {
            return Diagnostic{.message = error.what()};
        }
    };
    ReloadThread::Outcome outcome = attempt();
    if (outcome) last_good = scope.files();
    std::vector<std::filesystem::path> files;
    std::ranges::set_union(scope.files(), last_good, std::back_inserter(files));
    watch.watch(files, start);
    return outcome;
}

}  // namespace

ReloadThread::~ReloadThread() {
    if (!thread_.joinable()) return;
    {
        const std::scoped_lock lock{mutex_};
        interrupted_ = quitting_ = true;
    }
    signal_.notify_all();
    thread_.join();
}

void ReloadThread::start(Load load) {
    opening_ = static_cast<bool>(load);
    const std::scoped_lock lock{mutex_};
    next_ = std::move(load);
    interrupted_ = true;
    success_.reset();
    failure_.reset();
    if (opening_ && !thread_.joinable()) thread_ = std::thread{&ReloadThread::run, this};
    signal_.notify_all();
}

void ReloadThread::set_wake(std::function<void()> wake) {
    const std::scoped_lock lock{mutex_};
    wake_ = std::move(wake);
}

std::optional<ReloadThread::Outcome> ReloadThread::take() {
    const std::scoped_lock lock{mutex_};
    std::optional<Outcome> result = std::exchange(success_ ? success_ : failure_, std::nullopt);
    if (result) opening_ = false;
    if (failure_ && wake_) wake_();
    return result;
}

void ReloadThread::wait() {
    std::unique_lock lock{mutex_};
    signal_.wait(lock, [this] { return !opening_ || success_ || failure_; });
}

void ReloadThread::run() {
    while (true) {
        std::unique_lock lock{mutex_};
        signal_.wait(lock, [this] { return interrupted_; });
        if (quitting_) return;
        interrupted_ = false;
        const Load load = std::exchange(next_, nullptr);
        lock.unlock();
        if (load) follow(load);
    }
}

void ReloadThread::follow(const Load& load) {
    FileWatch watch;
    std::set<std::filesystem::path> last_good;
    publish(load_and_watch(load, watch, last_good));
    while (await_save(watch)) {
        Outcome outcome = load_and_watch(load, watch, last_good);
        bool still_writing = true;
        for (int waits = 0; !outcome && still_writing && waits < most_save_waits; ++waits) {
            if (!sleep(second_try_delay)) return;
            still_writing = watch.changed();
            outcome = load_and_watch(load, watch, last_good);
        }
        publish(std::move(outcome));
    }
}

bool ReloadThread::await_save(FileWatch& watch) {
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point start = Clock::now(); !watch.changed(); start = Clock::now()) {
        const auto tenfold = std::chrono::ceil<Milliseconds>(10 * (Clock::now() - start));
        if (!sleep(std::clamp(tenfold, shortest_poll_interval, longest_poll_interval))) return false;
    }
    for (int waits = 0; waits < most_save_waits; ++waits) {
        if (!sleep(save_quiet)) return false;
        if (!watch.changed()) break;
    }
    return true;
}

bool ReloadThread::sleep(Milliseconds time) {
    std::unique_lock lock{mutex_};
    return !signal_.wait_for(lock, time, [this] { return interrupted_; });
}

void ReloadThread::publish(Outcome outcome) {
    std::optional<Outcome> replaced;  // Freed after the lock, which the drawing thread must never wait for.
    const std::scoped_lock lock{mutex_};
    if (interrupted_) return;
    failure_.reset();
    std::optional<Outcome>& slot = outcome ? success_ : failure_;
    replaced = std::exchange(slot, std::move(outcome));
    signal_.notify_all();
    if (wake_) wake_();
}

}  // namespace skewfall::detail
