#include <cerrno>
#include <system_error>
#include <thread>

#include <game/storage/file_lock.hpp>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#endif

namespace skewfall::game {
namespace {

std::filesystem::path lock_file_of(std::filesystem::path file) { return file += ".lock"; }

/// Nothing if another program holds the lock. Null if no lock file can be made.
std::optional<std::FILE*> open_locked(const std::filesystem::path& lock_file) {
#ifdef _WIN32
    std::FILE* const lock = _wfsopen(lock_file.c_str(), L"aD", _SH_DENYRW);  // D deletes it on closing.
    std::error_code ignored;
    if (lock == nullptr && errno == EACCES && std::filesystem::exists(lock_file, ignored)) return std::nullopt;
    return lock;
#else
    std::FILE* const lock = std::fopen(lock_file.c_str(), "a");
    if (lock == nullptr) return lock;
    const bool held = flock(fileno(lock), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    struct stat status{};
    const bool removed = fstat(fileno(lock), &status) == 0 && status.st_nlink == 0;  // By its holder, a moment ago.
    if (!held && !removed) return lock;
    std::fclose(lock);
    return std::nullopt;
#endif
}

}  // namespace

std::optional<FileLock> FileLock::on(const std::filesystem::path& file, std::chrono::milliseconds timeout) {
    const std::filesystem::path lock_file = lock_file_of(file);
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (true) {
        if (const std::optional<std::FILE*> lock = open_locked(lock_file)) return FileLock{*lock, lock_file};
        if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

bool FileLock::is_taken(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(lock_file_of(file), ignored) && !on(file);
}

void FileLock::Release::operator()(std::FILE* lock) const {
    std::error_code ignored;
    std::filesystem::remove(lock_file, ignored);
    std::fclose(lock);
}

}  // namespace skewfall::game
