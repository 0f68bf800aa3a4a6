#include <cerrno>

#include <fmt/core.h>

#include <skewfall/profile/detail/log_file.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t log_batch_bytes = 32'768;
constexpr std::chrono::milliseconds log_batch_time{500};

}  // namespace

LogFile::LogFile(std::filesystem::path path, const LogFormat& format) : path_{std::move(path)}, format_{format} {
    pending_.reserve(2 * log_batch_bytes);
    pending_ = format_.head;
    if (std::error_code ignored; std::filesystem::is_regular_file(path_, ignored))  // For a forced write.
        std::filesystem::permissions(path_, std::filesystem::perms::owner_write, std::filesystem::perm_options::add,
                                     ignored);
    errno = 0;
    file_.open(path_, std::ios::binary);
    note_failure();
    seekable_ = file_.tellp() != std::streampos{-1};
    flush();
    if (error_) throw Error{failure("cannot be written")};
}

LogFile::~LogFile() {
    flush();
    if (!seekable_) file_ << format_.tail;
}

void LogFile::write(const FrameRecord& frame) {
    if (error_) return;
    format_.append(pending_, frame);
    if (pending_.size() < log_batch_bytes && frame.start < flushed_at_ + log_batch_time) return;
    flushed_at_ = frame.start;
    flush();
}

std::optional<Diagnostic> LogFile::close() {
    flush();
    if (!seekable_) file_ << format_.tail;
    file_.close();
    note_failure();
    return error_ ? std::optional{failure("was cut short")} : std::nullopt;
}

void LogFile::flush() {
    if (error_ || !file_.is_open()) return;
    const std::string_view tail = seekable_ ? format_.tail : "";
    errno = 0;
    file_ << pending_ << tail << std::flush;
    if (!tail.empty()) file_.seekp(-std::ssize(tail), std::ios::cur);
    note_failure();
    pending_.clear();
}

void LogFile::note_failure() {
    if (!file_ && !error_) error_ = {errno != 0 ? errno : EIO, std::generic_category()};
}

Diagnostic LogFile::failure(std::string_view what) const {
    return {.file = path_,
            .message = fmt::format("the {} {}: {}", format_.name, what, error_.message()),
            .remedy = error_ == std::errc::no_space_on_device ? "free some space, or use another disk"
                                                              : "name a file in a folder that you can write to"};
}

}  // namespace skewfall::detail
