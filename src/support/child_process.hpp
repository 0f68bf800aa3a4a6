#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skewfall {

/// Another program, which reads what we write to it. No shell is involved. If the program is still running when this is
/// destroyed, it is ended.
class ChildProcess {
public:
    /// Starts the program that the first word names: a path, or a name on PATH. Its output and its messages go to the
    /// new file `log`. With no `log` they are for `read`, and whatever the program starts is ended along with it.
    /// Throws std::system_error, whose code is `no_such_file_or_directory` if there is no such program.
    explicit ChildProcess(std::vector<std::string> words, const std::filesystem::path& log = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// False if the program has stopped reading. With no `log` it never waits, and so a full pipe also gives false.
    /// The caller's process must ignore SIGPIPE.
    [[nodiscard]] bool write(std::string_view bytes);

    struct Printed {
        static constexpr std::size_t most_bytes = 1 << 16;  ///< Of each stream, in one `read`.

        std::string output;
        std::string messages;  ///< Standard error.
        bool ended = false;    ///< There will be no more output.
    };

    /// Waits at most `patience` for the program to print something. Only for a program with no `log`.
    [[nodiscard]] Printed read(std::chrono::milliseconds patience);

    /// Ends the program's input, and waits for it to exit. Returns its exit status, or minus the signal that ended it.
    /// Nothing may be called afterwards.
    [[nodiscard]] int wait();

    /// As `wait`, but a program that is still running is ended at once, which gives `killed`.
    [[nodiscard]] int stop();
    static constexpr int killed = -9;

    /// A program with no `log` does not hear a terminal's Ctrl+C. After this call, a signal that ends our process ends
    /// such programs first. It replaces any handlers of those signals.
    static void stop_all_on_signal();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace skewfall
