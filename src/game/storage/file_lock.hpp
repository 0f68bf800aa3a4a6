#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace skewfall::game {

/// Marks a file as in use, through a lock file beside it. The system releases the lock if the program is killed.
class FileLock {
public:
    /// Nothing if another program still holds the lock after `timeout`. Where no lock file can be made, as on a full
    /// disk, locking always succeeds.
    [[nodiscard]] static std::optional<FileLock> on(const std::filesystem::path& file,
                                                    std::chrono::milliseconds timeout = {});

    [[nodiscard]] static bool is_taken(const std::filesystem::path& file);
    [[nodiscard]] static bool is_lock_file(const std::filesystem::path& file) { return file.extension() == ".lock"; }

private:
    struct Release {
        std::filesystem::path lock_file;
        void operator()(std::FILE* lock) const;
    };

    FileLock(std::FILE* lock, const std::filesystem::path& lock_file) : lock_{lock, Release{lock_file}} {}

    std::unique_ptr<std::FILE, Release> lock_;
};

}  // namespace skewfall::game
