#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/reload/detail/reload_thread.hpp>

namespace skewfall {

/// Makes the load that is running on this thread depend on `file`. Our loaders do this for every file that they read or
/// look for, so call it only for one that you read in another way.
void watch_file(const std::filesystem::path& file);

/// Loads something on a thread of its own, and again whenever a file that the load read, or looked for, is saved.
/// A failure that follows a save is tried again before it is reported, as the file may have been half written.
///
///     Reloader<SceneFile> reloader{[] { return load_scene("level.xml"); }};
///     SceneFile level = reloader.wait().value();
///     // In each frame:
///     if (std::optional<SceneFile> saved = reloader.take()) level = std::move(*saved);
///     show(reloader.problems());
template <class T> class Reloader {
public:
    Reloader() = default;
    explicit Reloader(std::function<Result<T>()> load) { open(std::move(load)); }

    /// Starts on `load`, and drops any results of the previous one. `load` should own what it uses, and do all that is
    /// slow, so that the frame which takes its result is not late. An Error that it throws is a failure.
    void open(std::function<Result<T>()> load) {
        problems_.clear();
        thread_->start([load = std::move(load)]() -> detail::ReloadThread::Outcome {
            Result<T> loaded = load();
            if (!loaded) return loaded.diagnostics();
            std::shared_ptr<void> value = std::make_shared<T>(std::move(*loaded));
            return {std::move(value), loaded.diagnostics()};
        });
    }

    /// Stops watching. Like `open`, it does not wait for a load in progress.
    void close() {
        problems_.clear();
        thread_->start({});
    }

    /// The result of a load that has ended, once. It never waits. After a failure, keep the value that you have.
    [[nodiscard]] std::optional<Result<T>> poll() {
        const std::optional<detail::ReloadThread::Outcome> outcome = thread_->take();
        if (!outcome) return std::nullopt;
        problems_ = outcome->diagnostics();
        if (!*outcome) return Result<T>{problems_};
        return Result<T>{std::move(*static_cast<T*>(outcome->value().get())), problems_};
    }

    /// As `poll`, but only a success is returned. `problems` reports a failure.
    [[nodiscard]] std::optional<T> take() {
        std::optional<Result<T>> loaded = poll();
        return loaded && *loaded ? std::optional<T>{std::move(*loaded).value()} : std::nullopt;
    }

    /// Whether the first result since `open` has yet to be polled.
    [[nodiscard]] bool opening() const { return thread_->opening(); }

    /// Waits for that first result, and polls it.
    [[nodiscard]] Result<T> wait() {
        thread_->wait();
        std::optional<Result<T>> first = poll();
        if (!first) detail::fail_expectation("Reloader::wait: expected a load that is opening");
        return std::move(*first);
    }

    /// The errors and warnings of the last result polled.
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

    /// `wake` is called on the loading thread whenever there is a result to poll. `Window::wake` suits it.
    void set_wake(std::function<void()> wake) { thread_->set_wake(std::move(wake)); }

private:
    std::unique_ptr<detail::ReloadThread> thread_ = std::make_unique<detail::ReloadThread>();
    std::vector<Diagnostic> problems_;
};

}  // namespace skewfall
