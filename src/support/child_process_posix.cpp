#ifndef _WIN32

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <support/child_process.hpp>
#include <support/messages.hpp>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace skewfall {
namespace {

/// One end of a pipe, or -1.
struct PipeEnd {
    PipeEnd() = default;
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;
    ~PipeEnd() { reset(); }

    void reset(int next = -1) {
        if (descriptor >= 0) close(descriptor);
        descriptor = next;
    }

    int descriptor = -1;
};

void open_pipe(PipeEnd& reading, PipeEnd& writing) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading.reset(ends[0]);
    writing.reset(ends[1]);
}

/// What `poll` found in a pipe, which is closed if it has ended.
std::string take_from_pipe(PipeEnd& end, const pollfd& polled) {
    if (polled.revents == 0) return {};
    std::string bytes(ChildProcess::Printed::most_bytes, '\0');
    const ssize_t count = read(end.descriptor, bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR)) end.reset();
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

/// The process groups of running programs, where a signal handler can read them. Zero is a free place.
std::array<std::atomic<pid_t>, 16> child_groups;

void replace_child_group(pid_t old_id, pid_t new_id) {
    for (std::atomic<pid_t>& group : child_groups)
        if (pid_t expected = old_id; group.compare_exchange_strong(expected, new_id)) return;
}

void stop_child_groups(int signal_number) {
    for (const std::atomic<pid_t>& group : child_groups)
        if (const pid_t id = group; id != 0) kill(-id, SIGKILL);
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

}  // namespace

struct ChildProcess::Handles {
    PipeEnd input;
    PipeEnd output;
    PipeEnd messages;
    pid_t id = 0;  ///< Zero once it has been waited for.
    bool leads_group = false;
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::filesystem::path& log)
    : handles_{std::make_unique<Handles>()} {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    static std::mutex starting;  // Otherwise a program that another thread starts could inherit these pipes.
    const std::scoped_lock lock{starting};
    PipeEnd its_input;
    PipeEnd its_output;
    PipeEnd its_messages;
    open_pipe(its_input, handles_->input);
    if (log.empty()) {
        open_pipe(handles_->output, its_output);
        open_pipe(handles_->messages, its_messages);
        fcntl(handles_->input.descriptor, F_SETFL, O_NONBLOCK);
        handles_->leads_group = true;
    }

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, its_input.descriptor, STDIN_FILENO);
    if (log.empty()) posix_spawn_file_actions_adddup2(&actions, its_output.descriptor, STDOUT_FILENO);
    else posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600);
    posix_spawn_file_actions_adddup2(&actions, log.empty() ? its_messages.descriptor : STDOUT_FILENO, STDERR_FILENO);

    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | (handles_->leads_group ? POSIX_SPAWN_SETPGROUP : 0));

    const int failure = posix_spawnp(&handles_->id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw std::system_error{failure, std::generic_category()};
    if (handles_->leads_group) replace_child_group(0, handles_->id);
}

void ChildProcess::stop_all_on_signal() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(number, stop_child_groups) == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
}

ChildProcess::~ChildProcess() {
    if (handles_->id != 0) static_cast<void>(stop());
}

bool ChildProcess::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handles_->input.descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

ChildProcess::Printed ChildProcess::read(std::chrono::milliseconds patience) {
    std::array pipes{pollfd{.fd = handles_->output.descriptor, .events = POLLIN},
                     pollfd{.fd = handles_->messages.descriptor, .events = POLLIN}};
    poll(pipes.data(), pipes.size(), static_cast<int>(patience.count()));
    return {.output = take_from_pipe(handles_->output, pipes[0]),
            .messages = take_from_pipe(handles_->messages, pipes[1]),
            .ended = handles_->output.descriptor < 0};
}

int ChildProcess::wait() {
    handles_->input.reset();
    const pid_t id = std::exchange(handles_->id, 0);
    replace_child_group(id, 0);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

int ChildProcess::stop() {
    static_assert(killed == -SIGKILL);
    if (handles_->id == 0) abort_with("ChildProcess::stop: it has already ended");  // 0 would name our own group.
    if (handles_->leads_group) kill(-handles_->id, SIGKILL);
    kill(handles_->id, SIGKILL);
    return wait();
}

}  // namespace skewfall

#endif
