#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "scratch.hpp"

namespace skewfall::test {

/// Polls until `condition` holds, and says whether it did. The wait is long, so that a busy machine fails no test.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Changes to the test's own environment. A variable with no value is removed.
using Environment = std::map<std::string, std::optional<std::string>>;

struct ProcessOptions {
    std::string input;             ///< All of its standard input, unless `interactive`.
    bool interactive = false;      ///< Standard input stays open for `Process::write`.
    Environment environment;       ///< Unless this says so, it has no display or bus, and folders of its own.
    std::filesystem::path folder;  ///< Where it starts; by default, where the test is.
};

struct Outcome {
    int status = 0;  ///< As a shell gives it: the exit code, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
};

/// A program running beside the test. If it is still running when this is destroyed, it is ended.
class Process {
public:
    /// The first word of `command` is a path, or a name on PATH. If there is no such program, the status is 127.
    explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Sends `text` to an interactive process.
    void write(const std::string& text) const;

    /// Sends it a signal, unless it is known to have ended.
    void signal(int number) const;

    /// What it has written so far.
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;

    [[nodiscard]] bool running();

    /// Closes its input and waits for it to end. Throws if it never does.
    Outcome wait();

private:
    void close_input();

    Scratch scratch_;  ///< Holds its streams and its user folders.
    int input_ = -1;
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// The command that runs the built `skewfall` with `arguments`.
[[nodiscard]] std::vector<std::string> skewfall_command(std::vector<std::string> arguments);

/// Runs the built `skewfall` to its end.
Outcome run_skewfall(std::vector<std::string> arguments, const ProcessOptions& options = {});

}  // namespace skewfall::test
