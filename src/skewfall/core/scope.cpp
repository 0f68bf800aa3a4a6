#include <skewfall/core/detail/scope_recorder.hpp>
#include <skewfall/core/scope.hpp>

namespace skewfall {

Scope::Scope(std::string_view name) : recorder_{detail::ScopeRecorder::current()} {
    if (recorder_ != nullptr) ticket_ = recorder_->open(name);
}

Scope::~Scope() {
    // The frame may have ended since, and the recorder with it.
    if (recorder_ != nullptr && recorder_ == detail::ScopeRecorder::current()) recorder_->close(ticket_);
}

}  // namespace skewfall
