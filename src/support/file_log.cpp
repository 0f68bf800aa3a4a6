#include <utility>

#include <support/file_log.hpp>

namespace skewfall {
namespace {

const FileLog*& innermost_file_log() {
    thread_local const FileLog* log = nullptr;
    return log;
}

}  // namespace

FileLog::FileLog() : outer_{std::exchange(innermost_file_log(), this)} {}

FileLog::~FileLog() { innermost_file_log() = outer_; }

void note_file(const std::filesystem::path& path) {
    for (const FileLog* log = innermost_file_log(); log != nullptr; log = log->outer_) log->files_.insert(path);
}

}  // namespace skewfall
