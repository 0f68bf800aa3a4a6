#include <array>
#include <exception>
#include <vector>

#include <skewfall/platform/detail/sound_drivers.hpp>

#include "commands.hpp"

int main(int count, char** words) {
    using namespace skewfall;
    detail::hush_sound_environment();
    try {
        const std::vector<cli::Command> commands{
            cli::play_command(),      cli::view_command(),  cli::render_command(), cli::inspect_command(),
            cli::new_theme_command(), cli::pack_command(),  cli::check_command(),  cli::sim_command(),
            cli::replay_command(),    cli::bench_command(),
        };
        return cli::run_command_line(commands, count, words);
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
