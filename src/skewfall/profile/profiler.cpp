#include <algorithm>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/detail/scope_recorder.hpp>
#include <skewfall/profile/detail/run_summary.hpp>
#include <skewfall/profile/profiler.hpp>
#include <skewfall/render/detail/gl/gpu_timer.hpp>

namespace skewfall {
namespace {

/// A frame goes to the logs once its GPU times have come or been given up.
constexpr std::size_t log_delay = detail::GpuTimer::frames_in_flight;

Nanoseconds steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

Nanoseconds time_in_swap(std::span<const ScopeTime> scopes) {
    Nanoseconds total{};
    for (const ScopeTime& scope : scopes)
        if (scope.name == swap_scope) total += scope.duration;
    return total;
}

}  // namespace

struct Profiler::Parts {
    Parts(ProfileLogs given_logs, ProfilerOptions options)
        : clock{options.clock ? std::move(options.clock) : steady_time},
          history{std::max(options.history, log_delay + 1)},
          logs{std::move(given_logs)} {
        frame.scopes.reserve(detail::ScopeRecorder::capacity);
    }
    ~Parts() { write_logs(0); }

    /// The frame with this number, if it has ended and is still in the history.
    [[nodiscard]] FrameRecord* find(std::uint64_t number) {
        const std::uint64_t oldest = ended - history.size();
        return number >= oldest && number < ended ? &history[number - oldest] : nullptr;
    }

    void collect_gpu_times() {
        while (const auto answer = gpu.take_answer()) {
            FrameRecord* record = find(answer->frame);
            if (record == nullptr) continue;
            record->passes.assign(answer->passes.begin(), answer->passes.end());
            Nanoseconds total{};
            for (const PassTime& pass : answer->passes) total += pass.duration;
            record->gpu = total;
            record->overdraw = answer->overdraw;
        }
    }

    /// Writes every unwritten frame except the last `held_back`.
    void write_logs(std::size_t held_back) {
        for (; logged + held_back < ended; ++logged) logs.write(*find(logged));
    }

    std::function<Nanoseconds()> clock;
    detail::ScopeRecorder recorder{clock};
    detail::GpuTimer gpu;
    FrameHistory history;
    detail::RunSummary summary;
    ProfileLogs logs;
    bool gpu_wanted = false;
    std::uint64_t ended = 0;
    std::uint64_t logged = 0;

    // The frame in progress. Times here are the clock's own.
    FrameRecord frame;
    bool in_frame = false;
    Nanoseconds first_start{};
    Nanoseconds start{};
    std::optional<Nanoseconds> key_press;
};

Profiler::Profiler(ProfileLogs logs, ProfilerOptions options)
    : parts_{std::make_unique<Parts>(std::move(logs), std::move(options))} {}
Profiler::Profiler(Profiler&&) noexcept = default;
Profiler& Profiler::operator=(Profiler&&) noexcept = default;
Profiler::~Profiler() = default;

void Profiler::begin_frame(Nanoseconds refresh_period, std::optional<Nanoseconds> key_press_age) {
    detail::expect(refresh_period > Nanoseconds{0}, "Profiler::begin_frame: expected a refresh period above zero");
    Parts& parts = *parts_;
    const Nanoseconds now = parts.clock();
    if (parts.ended == 0) parts.first_start = now;
    if (parts.ended == 0 || parts.in_frame) parts.start = now;
    parts.in_frame = true;
    parts.key_press = key_press_age ? std::optional{now - *key_press_age} : std::nullopt;

    FrameRecord& frame = parts.frame;
    frame.number = parts.ended;
    frame.start = parts.start - parts.first_start;
    frame.idle = now - parts.start;
    frame.budget = refresh_period;
    frame.drawn = {};

    parts.recorder.start(parts.start);
    parts.gpu.cancel_frame();
    if (parts.gpu_wanted || parts.logs.active()) parts.gpu.begin_frame(frame.number);
}

void Profiler::count(const DrawStats& drawn) { parts_->frame.drawn += drawn; }

void Profiler::end_frame() {
    Parts& parts = *parts_;
    detail::expect(parts.in_frame, "Profiler::end_frame: expected begin_frame to have been called");
    const Nanoseconds now = parts.clock();
    parts.in_frame = false;
    parts.recorder.stop(now);
    parts.gpu.end_frame();

    FrameRecord& frame = parts.frame;
    frame.duration = now - parts.start;
    frame.scopes = parts.recorder.scopes();
    frame.dropped_scopes = parts.recorder.dropped();
    frame.cpu = frame.duration - frame.idle - time_in_swap(frame.scopes);
    frame.latency = parts.key_press ? std::optional{now - *parts.key_press} : std::nullopt;
    parts.history.push(frame);
    parts.summary.add(frame);
    ++parts.ended;
    parts.start = now;

    parts.collect_gpu_times();
    parts.write_logs(log_delay);
}

void Profiler::want_gpu_times(bool wanted) { parts_->gpu_wanted = wanted; }

const FrameHistory& Profiler::history() const { return parts_->history; }

FrameStatistics Profiler::summary() const { return parts_->summary.statistics(); }

std::vector<Diagnostic> Profiler::close_logs() {
    parts_->write_logs(0);
    return parts_->logs.close();
}

}  // namespace skewfall
