#include <skewfall/core/detail/scope_recorder.hpp>

namespace skewfall::detail {
namespace {

constexpr Nanoseconds still_open{-1};

constinit thread_local ScopeRecorder* current_recorder = nullptr;

}  // namespace

ScopeRecorder::ScopeRecorder(const std::function<Nanoseconds()>& clock) : clock_{clock} { scopes_.reserve(capacity); }

ScopeRecorder::~ScopeRecorder() {
    if (current_recorder == this) current_recorder = nullptr;
}

ScopeRecorder* ScopeRecorder::current() { return current_recorder; }

void ScopeRecorder::start(Nanoseconds origin) {
    scopes_.clear();
    origin_ = origin;
    first_ticket_ += capacity + 1;
    dropped_ = 0;
    depth_ = 0;
    current_recorder = this;
}

void ScopeRecorder::stop(Nanoseconds now) {
    for (ScopeTime& scope : scopes_)
        if (scope.duration == still_open) scope.duration = now - origin_ - scope.start;
    if (current_recorder == this) current_recorder = nullptr;
}

std::uint64_t ScopeRecorder::open(std::string_view name) {
    const int depth = depth_++;
    if (scopes_.size() >= (depth == 0 ? capacity : nested_capacity)) {
        ++dropped_;
        return first_ticket_ + capacity;
    }
    scopes_.push_back({.name = name, .start = clock_() - origin_, .duration = still_open, .depth = depth});
    return first_ticket_ + scopes_.size() - 1;
}

void ScopeRecorder::close(std::uint64_t ticket) {
    if (ticket < first_ticket_) return;
    --depth_;
    if (const std::uint64_t index = ticket - first_ticket_; index < scopes_.size())
        scopes_[index].duration = clock_() - origin_ - scopes_[index].start;
}

}  // namespace skewfall::detail
