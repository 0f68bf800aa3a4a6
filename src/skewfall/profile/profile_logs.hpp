#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/profile/frame_record.hpp>

namespace skewfall {

namespace detail {
class LogFile;
}

/// The files that frames are logged to. An empty path asks for none.
struct LogPaths {
    std::filesystem::path frame_log{};  ///< CSV, a row a frame.
    std::filesystem::path trace{};      ///< Chrome trace-event JSON, which Perfetto opens.
    bool force = false;                 ///< Replace even a file that is write-protected, or is not a log of that kind.
};

/// The files to which a Profiler streams its frames. It needs no GL, so open it before the window.
class ProfileLogs {
public:
    /// Throws Error if a file cannot be written, or may not be replaced.
    explicit ProfileLogs(const LogPaths& paths = {});
    ProfileLogs(ProfileLogs&&) noexcept;
    ProfileLogs& operator=(ProfileLogs&&) noexcept;
    ~ProfileLogs();

    /// Whether any file is open.
    [[nodiscard]] bool active() const { return frame_log_ || trace_; }

    /// Appends to each file. A Profiler calls it.
    void write(const FrameRecord& frame);

    /// Completes the files, as the destructor would, and gives an error for each that could not be written in full.
    [[nodiscard]] std::vector<Diagnostic> close();

private:
    std::unique_ptr<detail::LogFile> frame_log_;
    std::unique_ptr<detail::LogFile> trace_;
};

}  // namespace skewfall
