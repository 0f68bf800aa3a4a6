#pragma once

#include <functional>
#include <vector>

#include <skewfall/core/scope.hpp>

namespace skewfall::detail {

/// Collects the scopes of one thread, a frame at a time.
class ScopeRecorder {
public:
    static constexpr std::size_t capacity = 160;
    /// The last slots are reserved for outermost scopes, so that many nested ones cannot displace the swap's.
    static constexpr std::size_t nested_capacity = 144;

    /// `clock` must outlive it.
    explicit ScopeRecorder(const std::function<Nanoseconds()>& clock);
    ScopeRecorder(const ScopeRecorder&) = delete;
    ScopeRecorder& operator=(const ScopeRecorder&) = delete;
    ~ScopeRecorder();

    /// The recorder that is recording on this thread, or null.
    [[nodiscard]] static ScopeRecorder* current();

    /// Forgets the last frame, and records this thread's scopes, with starts counted from `origin`.
    void start(Nanoseconds origin);
    /// Scopes that are still open are cut off at `now`.
    void stop(Nanoseconds now);

    /// Returns a ticket for `close`, which ignores tickets of earlier frames.
    [[nodiscard]] std::uint64_t open(std::string_view name);
    void close(std::uint64_t ticket);

    /// In the order opened.
    [[nodiscard]] const std::vector<ScopeTime>& scopes() const { return scopes_; }
    [[nodiscard]] std::size_t dropped() const { return dropped_; }

private:
    const std::function<Nanoseconds()>& clock_;
    std::vector<ScopeTime> scopes_;
    Nanoseconds origin_{};
    std::uint64_t first_ticket_ = 0;
    std::size_t dropped_ = 0;
    int depth_ = 0;
};

}  // namespace skewfall::detail
