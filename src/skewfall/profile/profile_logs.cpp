#include <skewfall/profile/detail/log_file.hpp>
#include <skewfall/profile/profile_logs.hpp>
#include <support/paths.hpp>

namespace skewfall {

ProfileLogs::ProfileLogs(const LogPaths& paths) {
    OutputRule{detail::frame_log_format.kind, paths.force}.check(paths.frame_log);
    OutputRule{detail::trace_format.kind, paths.force}.check(paths.trace);
    std::error_code unknown;
    if (!paths.trace.empty() && (identity_of(paths.frame_log) == identity_of(paths.trace) ||
                                 std::filesystem::equivalent(paths.frame_log, paths.trace, unknown)))
        throw Error{{.file = paths.trace,
                     .message = "the frame log and the trace are the same file",
                     .remedy = "give each a name of its own"}};
    if (!paths.frame_log.empty())
        frame_log_ = std::make_unique<detail::LogFile>(paths.frame_log, detail::frame_log_format);
    if (!paths.trace.empty()) trace_ = std::make_unique<detail::LogFile>(paths.trace, detail::trace_format);
}

ProfileLogs::ProfileLogs(ProfileLogs&&) noexcept = default;
ProfileLogs& ProfileLogs::operator=(ProfileLogs&&) noexcept = default;
ProfileLogs::~ProfileLogs() = default;

void ProfileLogs::write(const FrameRecord& frame) {
    if (frame_log_) frame_log_->write(frame);
    if (trace_) trace_->write(frame);
}

std::vector<Diagnostic> ProfileLogs::close() {
    std::vector<Diagnostic> errors;
    for (const auto& file : {std::move(frame_log_), std::move(trace_)})
        if (std::optional<Diagnostic> error = file ? file->close() : std::nullopt) errors.push_back(std::move(*error));
    return errors;
}

}  // namespace skewfall
