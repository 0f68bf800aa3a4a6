#include <limits>
#include <memory>

#include <fmt/core.h>

#include <game/app/catalogue.hpp>
#include <game/app/launch.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

struct PlayArguments {
    std::string mode = "marathon";
    std::string theme = "default";
    std::optional<std::uint64_t> seed;
    std::optional<PixelSize> size;
    std::optional<double> quit_after;
    bool overlay = false;
    LogPaths logs;
};

int play(const PlayArguments& given) {
    const std::filesystem::path share = game::share_folder();
    const std::filesystem::path mode_file = reported(game::mode_catalogue(share).find(given.mode));
    const std::filesystem::path theme_file = reported(game::theme_catalogue(share).find(given.theme));

    game::Launch launch{.game = {std::make_shared<game::GameFile>(reported(game::load_mode(mode_file))), given.seed},
                        .theme = std::async(std::launch::async, [&] { return reported(game::load_theme(theme_file)); }),
                        .size = given.size,
                        .overlay = given.overlay,
                        .logs = given.logs};
    if (given.quit_after)
        launch.quit_after = std::chrono::round<Milliseconds>(std::chrono::duration<double>{*given.quit_after});
    const game::PlayReport played = game::play_in_window(std::move(launch));
    if (played.frames) fmt::print(stderr, "{}\n", to_string(*played.frames));
    report(played.errors);
    return played.errors.empty() ? exit_success : exit_failure;
}

}  // namespace

Command play_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<PlayArguments>();
        arguments.text("--mode", given->mode, "NAME|FILE", "The mode to play (default: marathon)");
        arguments.text("--theme", given->theme, "NAME|FILE", "How it looks (default: default)");
        arguments.number("--seed", given->seed, {0, std::numeric_limits<std::uint64_t>::max()}, "N",
                         "Deal the same pieces in every game");
        arguments.size("--size", given->size, "The window's size, in pixels");
        arguments.number("--quit-after", given->quit_after, {0.0, 1e9}, "SECONDS", "Close the window after this long");
        arguments.flag("--overlay", given->overlay, "Start with the profiler showing; F3 cycles it");
        arguments.file("--frame-log", given->logs.frame_log, "Write each frame's times as a row of CSV");
        arguments.file("--trace", given->logs.trace, "Write each frame's scopes as JSON, for Perfetto");
        return [given] { return play(*given); };
    };
    return {.name = "play",
            .summary = "Play the game",
            .example = "skewfall play --mode marathon --seed 7 --size 1920x1080",
            .declare = declare};
}

}  // namespace skewfall::cli
