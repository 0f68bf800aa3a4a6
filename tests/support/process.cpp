#include "process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace skewfall::test {
namespace {

void require_success(bool success, const char* call) {
    if (!success) throw std::system_error{errno, std::generic_category(), call};
}

std::vector<std::string> environment_entries(Environment environment, const std::filesystem::path& scratch) {
    environment.insert({{"DISPLAY", std::nullopt},
                        {"WAYLAND_DISPLAY", std::nullopt},
                        {"DBUS_SESSION_BUS_ADDRESS", std::nullopt},
                        {"SKEWFALL_LOOPBACK", "1"},  // No test may reach a network.
                        {"XDG_CONFIG_HOME", scratch / "config"},
                        {"XDG_DATA_HOME", scratch / "data"}});
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string inherited = *entry;
        if (!environment.contains(inherited.substr(0, inherited.find('=')))) entries.push_back(inherited);
    }
    for (const auto& [name, value] : environment)
        if (value) entries.push_back(name + '=' + *value);
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// Zero if the program could not be started. Output goes to files, which unlike pipes never fill and block it.
pid_t spawn_process(std::vector<std::string> command, const ProcessOptions& options,
                    const std::filesystem::path& scratch, int input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (scratch / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (scratch / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    if (!options.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());

    std::vector<std::string> environment = environment_entries(options.environment, scratch);
    // A test that was started in the background or under nohup ignores some signals, and its programs would too.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t usual;
    sigemptyset(&usual);
    for (const int number : {SIGINT, SIGHUP}) sigaddset(&usual, number);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    pid_t id = 0;
    const int failure = posix_spawnp(&id, command.front().c_str(), &actions, &attributes,
                                     null_terminated(command).data(), null_terminated(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? id : 0;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 120s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options) {
    int its_input = -1;
    if (options.interactive) {
        std::array<int, 2> ends{};
        require_success(pipe2(ends.data(), O_CLOEXEC) == 0, "pipe2");
        its_input = ends[0];
        input_ = ends[1];
        write(options.input);
    } else {
        its_input = open(scratch_.write("in", options.input).c_str(), O_RDONLY | O_CLOEXEC);
    }
    id_ = spawn_process(command, options, scratch_.path(), its_input);
    close(its_input);
    if (id_ == 0) status_ = 127;
}

Process::~Process() {
    close_input();
    for (const int number : {SIGTERM, SIGKILL})
        if (running() && kill(id_, number) == 0 && eventually([this] { return !running(); })) break;
}

void Process::write(const std::string& text) const {
    require_success(std::cmp_equal(::write(input_, text.data(), text.size()), text.size()), "write");
}

void Process::signal(int number) const {
    if (!status_) require_success(kill(id_, number) == 0, "kill");
}

std::string Process::out() const { return scratch_.read("out"); }

std::string Process::err() const { return scratch_.read("err"); }

bool Process::running() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !status_;
}

Outcome Process::wait() {
    close_input();
    if (!eventually([this] { return !running(); })) throw std::runtime_error{"the process never ended: " + err()};
    return {status_.value_or(0), out(), err()};
}

void Process::close_input() {
    if (input_ >= 0) close(std::exchange(input_, -1));
}

std::vector<std::string> skewfall_command(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), SKEWFALL_PROGRAM);
    return arguments;
}

Outcome run_skewfall(std::vector<std::string> arguments, const ProcessOptions& options) {
    return Process{skewfall_command(std::move(arguments)), options}.wait();
}

}  // namespace skewfall::test
