#pragma once

#include <fstream>
#include <optional>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/profile/detail/log_formats.hpp>

namespace skewfall::detail {

/// Streams frames to a file, in batches. Each write ends with the format's tail, which the next one overwrites, so
/// even a program that is killed leaves a valid file. After a failure it writes no more.
class LogFile {
public:
    /// Throws Error if the file cannot be written.
    LogFile(std::filesystem::path path, const LogFormat& format);
    ~LogFile();

    void write(const FrameRecord& frame);

    /// Returns the first error, if any.
    std::optional<Diagnostic> close();

private:
    void flush();
    void note_failure();
    [[nodiscard]] Diagnostic failure(std::string_view what) const;

    std::filesystem::path path_;
    LogFormat format_;
    std::ofstream file_;
    bool seekable_ = false;
    std::string pending_;
    Nanoseconds flushed_at_{};
    std::error_code error_;
};

}  // namespace skewfall::detail
