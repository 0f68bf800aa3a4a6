#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <support/messages.hpp>

#include <game/window/reload_thread.hpp>

namespace skewfall::game {

/// Loads something on a thread of its own, and again whenever a file that the load read, or looked for, is saved.
/// A failure that follows a save is tried again before it is told, as the file may have been half written.
///
///     Reloader<Theme> reloader{[&window] { window.wake(); }};
///     reloader.open([file] { return load_theme(file); });
///     // In each frame:
///     if (std::optional<Result<Theme>> news = reloader.poll(); news && *news) theme = std::move(*news).value();
///     show(reloader.problems());
template <class T> class Reloader {
public:
    /// `wake` is called on the loading thread whenever there is news to poll.
    explicit Reloader(std::function<void()> wake = {}) : thread_{std::make_unique<ReloadThread>(std::move(wake))} {}

    /// Starts on `load`, and drops all news of the one before. `load` should own what it uses, and do all that is
    /// slow, so that the frame which takes its result is not late. An Error that it throws is a failure.
    void open(std::function<Result<T>()> load) {
        problems_.clear();
        thread_->start([load = std::move(load)]() -> ReloadThread::Outcome {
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
        const std::optional<ReloadThread::Outcome> outcome = thread_->take();
        if (!outcome) return std::nullopt;
        problems_ = outcome->diagnostics();
        if (!*outcome) return Result<T>{problems_};
        return Result<T>{std::move(*static_cast<T*>(outcome->value().get())), problems_};
    }

    /// Whether the first result since `open` has yet to be polled.
    [[nodiscard]] bool opening() const { return thread_->opening(); }

    /// Waits for that first result, and polls it.
    [[nodiscard]] Result<T> wait() {
        thread_->wait();
        std::optional<Result<T>> first = poll();
        if (!first) abort_with("Reloader::wait: expected a load that is opening");
        return std::move(*first);
    }

    /// The errors and warnings of the last result polled.
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

    /// For one that was opened before there was a window to wake.
    void set_wake(std::function<void()> wake) { thread_->set_wake(std::move(wake)); }

private:
    std::unique_ptr<ReloadThread> thread_;
    std::vector<Diagnostic> problems_;
};

}  // namespace skewfall::game
