#include <chrono>
#include <fstream>
#include <functional>
#include <string>
#include <utility>

#include <skewfall/core/detail/hash.hpp>
#include <skewfall/reload/detail/file_watch.hpp>
#include <support/windows.hpp>
#include <support/words.hpp>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace skewfall::detail {
namespace {

namespace fs = std::filesystem;

/// Disks stamp files by a clock that ticks: every few milliseconds on most, but every two seconds on FAT. Two saves
/// within a tick look alike.
constexpr std::chrono::milliseconds fine_tick{16};
constexpr std::chrono::milliseconds coarse_tick{2100};

struct PathStatus {
    fs::file_type type = fs::file_type::not_found;
    FileWatch::Time written = FileWatch::Time::min();
    std::uint64_t hash = 0;
    FileWatch::Time::duration
        arrival{};  ///< How long after it was written it came to this path, by a copy or a rename.

    [[nodiscard]] bool has_coarse_time() const {
        return (written.time_since_epoch() % std::chrono::seconds{1}).count() == 0;
    }

    /// Whether the disk's clock may not have ticked since it was written.
    [[nodiscard]] bool is_fresh() const {
        const FileWatch::Time now = FileWatch::Time::clock::now();
        const std::chrono::milliseconds tick = has_coarse_time() ? coarse_tick : fine_tick;
        return written > now - tick && written < now + tick;
    }
};

#ifdef _WIN32
/// MinGW's library rounds times to the second. Every disk would seem coarse and have its files read at each poll, and
/// an editor cannot replace a file while we have it open.
void add_native_status(const fs::path& path, PathStatus& status) {
    WIN32_FILE_ATTRIBUTE_DATA native{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &native) == 0) return;
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    const auto ticks = [](FILETIME time) {
        return Ticks{std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime};
    };
    const Ticks written = ticks(native.ftLastWriteTime);
    status.written = std::chrono::floor<std::chrono::seconds>(status.written) + written % std::chrono::seconds{1};
    status.hash = hash_step(hash_step(status.hash, written.count()), ticks(native.ftCreationTime).count());
}
#else
/// A copy or a rename can keep the old time of writing, and a change of permissions always does.
void add_native_status(const fs::path& path, PathStatus& status) {
    struct stat native{};
    if (stat(path.c_str(), &native) != 0) return;
#ifdef __APPLE__
    const timespec written = native.st_mtimespec;
    const timespec touched = native.st_ctimespec;
#else
    const timespec written = native.st_mtim;
    const timespec touched = native.st_ctim;
#endif
    if (status.type == fs::file_type::regular)
        status.arrival = std::chrono::seconds{touched.tv_sec - written.tv_sec} +
                         std::chrono::nanoseconds{touched.tv_nsec - written.tv_nsec};
    status.hash = hash_step(hash_step(hash_step(status.hash, native.st_ino), touched.tv_sec), touched.tv_nsec);
}
#endif

PathStatus status_of(const fs::path& path) {
    std::error_code failure;
    PathStatus status{.type = fs::status(path, failure).type()};
    if (failure) return {};
    status.written = fs::last_write_time(path, failure);
    status.hash = hash_step(hash_step(1, status.written.time_since_epoch().count()), fs::file_size(path, failure));
    if (status.written != FileWatch::Time::min()) add_native_status(path, status);
    return status;
}

std::uint64_t hash_of_bytes(const fs::path& file) {
    std::ifstream in{file, std::ios::binary};
    std::string block(std::size_t{1} << 16U, '\0');
    std::uint64_t hash = 0;
    while (in.read(block.data(), std::ssize(block)).gcount() > 0)
        hash = hash_step(hash, std::hash<std::string_view>{}({block.data(), static_cast<std::size_t>(in.gcount())}));
    return hash;
}

/// An order-independent hash of the `wanted` names in `folder`.
std::uint64_t hash_of_names(const fs::path& folder, const auto& wanted) {
    std::uint64_t sum = 0;
    std::error_code failure;
    for (fs::directory_iterator entry{folder, failure}; entry != fs::directory_iterator{}; entry.increment(failure))
        if (const fs::path name = entry->path().filename(); wanted(name)) sum += fs::hash_value(name);
    return sum;
}

}  // namespace

void FileWatch::watch(std::span<const fs::path> paths, Time read_at) {
    std::map<fs::path, Stamp> stamps;
    for (const fs::path& path : paths) {
        if (stamps.contains(path)) continue;
        if (const auto known = stamps_.find(path); known != stamps_.end()) {
            stamps.insert(*known);
            continue;
        }
        stamps[path] = stamp_of(path, {});
        const PathStatus status = status_of(path);
        missed_ =
            missed_ || status.written + status.arrival > read_at - (status.has_coarse_time() ? coarse_tick : fine_tick);
    }
    stamps_ = std::move(stamps);
}

bool FileWatch::changed() {
    bool changed = std::exchange(missed_, false);
    for (auto& [path, stamp] : stamps_) {
        const Stamp last = std::exchange(stamp, stamp_of(path, stamp));
        changed = changed || stamp.content != last.content;
    }
    return changed;
}

FileWatch::Stamp FileWatch::stamp_of(const fs::path& path, const Stamp& last) {
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const PathStatus own = status_of(path);
    const bool missing = own.type == fs::file_type::not_found;
    const PathStatus status = missing ? status_of(folder) : own;
    if (last.trusted && last.status == status.hash) return last;

    Stamp stamp{.status = status.hash, .content = status.hash, .trusted = !status.is_fresh()};
    if (missing) {
        // Loaders also find a file whose name differs in case or accents.
        const std::string wanted = folded_name(path.filename());
        stamp.content = hash_of_names(folder, [&](const fs::path& name) { return folded_name(name) == wanted; });
    } else if (own.type == fs::file_type::directory) {
        stamp.content = 1 + hash_of_names(path, [](const fs::path& name) { return !name.native().starts_with('.'); });
    } else if (own.type == fs::file_type::regular && own.has_coarse_time()) {
        stamp.content = hash_step(status.hash, hash_of_bytes(path));
    }
    return stamp;
}

}  // namespace skewfall::detail
