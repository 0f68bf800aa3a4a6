#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skewfall::output {

/// Another program, which reads what we write to it. No shell is involved. If the program is still running when this is
/// destroyed, it is ended.
class ChildProcess {
public:
    /// Starts the program on PATH that the first word names. Its output and its messages go to the new file `log`.
    /// Throws std::system_error, whose code is `no_such_file_or_directory` if there is no such program.
    ChildProcess(std::vector<std::string> words, const std::filesystem::path& log);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// False if the program has stopped reading. The caller's process must ignore SIGPIPE.
    [[nodiscard]] bool write(std::string_view bytes);
    /// Ends the program's input, and waits for it to exit. True if it succeeded. Call it at most once.
    [[nodiscard]] bool wait();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace skewfall::output
