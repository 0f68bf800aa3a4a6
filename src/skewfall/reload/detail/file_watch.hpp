#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>

namespace skewfall::detail {

/// Tells when files have been saved. It watches paths, so a file may be missing, come and go, or be replaced by a
/// rename. A folder changes when the names in it do, hidden ones aside.
///
/// It asks the system about each path when called, which works on every kind of disk, network shares too. As a disk
/// can be slow to answer, call it from a thread that does not draw.
class FileWatch {
public:
    using Time = std::filesystem::file_time_type;

    /// Watches `paths` in place of those before. A pending change to a path that was already watched is kept. A new
    /// path counts as changed if it was written after `read_at`, so give the time at which reading them began.
    void watch(std::span<const std::filesystem::path> paths, Time read_at = Time::max());

    /// Whether any path has changed since the last call.
    [[nodiscard]] bool changed();

private:
    struct Stamp {
        std::uint64_t status = 0;   ///< Cheap to find. While it stays the same, so does `content`.
        std::uint64_t content = 0;  ///< Differs after any change that matters.
        bool trusted = false;       ///< Whether the next change is sure to alter `status`.
    };

    [[nodiscard]] static Stamp stamp_of(const std::filesystem::path& path, const Stamp& last);

    std::map<std::filesystem::path, Stamp> stamps_;
    bool missed_ = false;
};

}  // namespace skewfall::detail
