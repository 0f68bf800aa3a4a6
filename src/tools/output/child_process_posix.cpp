#ifndef _WIN32

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tools/output/child_process.hpp>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace skewfall::output {

struct ChildProcess::Handles {
    int input = -1;
    pid_t id = 0;  ///< Zero once it has been waited for.
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::filesystem::path& log)
    : handles_{std::make_unique<Handles>()} {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int failure = posix_spawnp(&handles_->id, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (failure != 0) {
        close(ends[1]);
        throw std::system_error{failure, std::generic_category()};
    }
    handles_->input = ends[1];
}

ChildProcess::~ChildProcess() {
    if (handles_->id == 0) return;
    kill(handles_->id, SIGKILL);
    static_cast<void>(wait());
}

bool ChildProcess::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handles_->input, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool ChildProcess::wait() {
    close(handles_->input);
    const pid_t id = std::exchange(handles_->id, 0);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
    return status == 0;
}

}  // namespace skewfall::output

#endif
