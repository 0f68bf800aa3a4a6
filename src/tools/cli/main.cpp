#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <vector>

#include <skewfall/audio/audio.hpp>

#include "commands.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace {

/// A failed write to standard error must not end the program. And if standard error is closed, messages must not go to
/// a file that is later opened with its descriptor.
void guard_standard_error() {
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN);
    if (fcntl(STDERR_FILENO, F_GETFD) < 0) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
#endif
}

/// Whether standard output is a pipe whose reader has closed it, as `head` does. That needs no message.
bool reader_has_left() {
#ifdef _WIN32
    return false;
#else
    pollfd output{.fd = STDOUT_FILENO};
    return std::ferror(stdout) != 0 && poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0;
#endif
}

int fail(const skewfall::Diagnostic& cause) {
    if (!reader_has_left()) skewfall::cli::report({&cause, 1});
    return skewfall::cli::exit_failure;
}

}  // namespace

int main(int count, char** words) {
    using namespace skewfall;
    guard_standard_error();
    silence_sound_environment();
#ifndef _WIN32
    setenv("EGL_LOG_LEVEL", "fatal", 0);  // Otherwise Mesa warns of every device that it skips.
#endif
    try {
        const std::vector<cli::Command> commands{
            cli::play_command(),      cli::view_command(),  cli::render_command(), cli::inspect_command(),
            cli::new_theme_command(), cli::pack_command(),  cli::check_command(),  cli::sim_command(),
            cli::bot_command(),       cli::match_command(), cli::replay_command(), cli::bench_command(),
        };
        const int status = cli::run_command_line(commands, count, words);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        return fail({.message = "the output could not be written in full", .remedy = "check that its disk has room"});
    } catch (const cli::Reported&) {
        return cli::exit_failure;
    } catch (const cli::Misuse& misuse) {
        cli::report({&misuse.diagnostic(), 1});
        return cli::exit_usage;
    } catch (const Error& error) {
        return fail(error.diagnostic());
    } catch (const std::bad_alloc&) {
        return fail({.message = "out of memory"});
    } catch (const std::exception& error) {
        return fail({.message = error.what()});
    }
}
