#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <vector>

#include <skewfall/platform/detail/sound_drivers.hpp>

#include "commands.hpp"

int main(int count, char** words) {
    using namespace skewfall;
    detail::hush_sound_environment();
#ifndef _WIN32
    setenv("EGL_LOG_LEVEL", "fatal", 0);  // Or Mesa warns of every device that it tries and passes over.
#endif
    try {
        const std::vector<cli::Command> commands{
            cli::play_command(),      cli::view_command(),  cli::render_command(), cli::inspect_command(),
            cli::new_theme_command(), cli::pack_command(),  cli::check_command(),  cli::sim_command(),
            cli::replay_command(),    cli::bench_command(),
        };
        const int status = cli::run_command_line(commands, count, words);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        cli::report(std::array{Diagnostic{.message = "the output could not be written in full",
                                          .remedy = "check that its disk has room"}});
    } catch (const cli::Reported&) {
        return cli::exit_failure;
    } catch (const Error& error) {
        cli::report(std::array{error.diagnostic()});
    } catch (const std::bad_alloc&) {
        cli::report(std::array{Diagnostic{.message = "out of memory"}});
    } catch (const std::exception& error) {
        cli::report(std::array{Diagnostic{.message = error.what()}});
    }
    return cli::exit_failure;
}
