#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/core/pixels.hpp>
#include <skewfall/core/result.hpp>
#include <skewfall/formats/atlas.hpp>

#include <game/storage/settings.hpp>
#include <game/window/window_request.hpp>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace skewfall::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// One command's arguments. It keeps CLI11, which is slow to compile, out of the commands' files.
/// A name with no dash is positional. The variables must outlive the parsing, and keep their values if not given.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_{&app} {}

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& shape, const std::string& help);
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help);
    /// `read` keeps the value, or returns false if it is not what `expected` describes.
    void parsed(const std::string& name, const std::function<bool(const std::string&)>& read,
                const std::string& expected, const std::string& shape, const std::string& help);
    void file(const std::string& name, std::filesystem::path& value, const std::string& help);
    void files(const std::string& name, std::vector<std::filesystem::path>& values, const std::string& help);
    void size(const std::string& name, std::optional<PixelSize>& value, const std::string& help);

    /// T is int, std::int64_t, std::uint64_t or double.
    template <class T>
    void number(const std::string& name, std::optional<T>& value, std::pair<T, T> range, const std::string& shape,
                const std::string& help);

    /// `--force`, for a command that writes files.
    void force(bool& value);

    /// Makes an argument that was declared above compulsory.
    void require(const std::string& name);
    /// Makes it wrong to give `name` without `other`.
    void pair_with(const std::string& name, const std::string& other);
    /// Makes it wrong to give both.
    void exclude(const std::string& name, const std::string& other);

private:
    CLI::App* app_;
};

/// `--grid`, `--margin` and `--spacing`, which cut a plain image into frames.
class GridArguments {
public:
    void declare(Arguments& arguments);
    [[nodiscard]] AtlasOptions options() const;

private:
    std::optional<PixelSize> cell_;
    std::optional<int> margin_;
    std::optional<int> spacing_;
};

/// The options of the commands that open a window.
class WindowArguments {
public:
    /// `--size` and `--quit-after`.
    void declare(Arguments& arguments);
    /// `--overlay`, `--frame-log`, `--trace` and `--force`.
    void declare_profiling(Arguments& arguments);
    /// Throws Error if a log would replace the settings, or a file that `load_inputs` reads.
    [[nodiscard]] game::WindowRequest request(const std::function<void()>& load_inputs = [] {}) const;

private:
    game::WindowRequest request_;
    std::optional<double> seconds_;
};

/// What `skewfall NAME` does.
struct Command {
    std::string name;
    bool loads_files = false;  ///< If true, the command takes `--allow`.
    std::string summary;
    std::string example;
    /// Declares the arguments, and returns what to run once they are parsed. That function returns the exit status; an
    /// Error that escapes it is printed, and is a failure.
    std::function<std::function<int()>(Arguments&)> declare;
};

/// Runs the command that the words name, or the first if they name none, and returns the exit status.
int run_command_line(std::span<const Command> commands, int count, const char* const* words);

/// The defaults, if the file cannot be read. The game reports its problems, and so does `check`.
[[nodiscard]] game::Settings users_settings();

/// `named`, unless no file or folder has that name and a theme does: then the theme's file.
[[nodiscard]] std::filesystem::path file_or_theme(const std::filesystem::path& named);

/// Prints to standard error, one a line.
void report(std::span<const Diagnostic> diagnostics);

/// Thrown to end a command with `exit_usage`.
struct Misuse : Error {
    using Error::Error;
};

/// Thrown to end a command whose failure has been reported.
struct Reported : std::exception {};

/// Reports every warning and error of `result`, then returns its value or ends the command.
template <class T> T reported(Result<T> result) {
    report(result.diagnostics());
    if (!result) throw Reported{};
    return std::move(result).value();
}

}  // namespace skewfall::cli
