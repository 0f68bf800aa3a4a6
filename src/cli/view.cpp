#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include <studio/launch.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

struct ViewArguments {
    studio::Launch launch{.report = report};
    GridArguments grid;
    std::optional<double> quit_after;
};

int view(const ViewArguments& given) {
    studio::Launch launch = given.launch;
    launch.grid = given.grid.options().grid;
    if (given.quit_after)
        launch.quit_after = std::chrono::round<Milliseconds>(std::chrono::duration<double>{*given.quit_after});
    const studio::ViewReport viewed = studio::view_in_window(launch);
    if (viewed.frames) fmt::print(stderr, "{}\n", to_string(*viewed.frames));
    return viewed.failed ? exit_failure : exit_success;
}

}  // namespace

Command view_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<ViewArguments>();
        studio::Launch& launch = given->launch;
        arguments.file("file", launch.file, "An atlas, image, skin, folder of frames, theme or scene");
        given->grid.declare(arguments);
        arguments.size("--size", launch.size, "The window's size, in pixels");
        arguments.number("--quit-after", given->quit_after, {0.0, 1e9}, "SECONDS", "Close the window after this long");
        arguments.flag("--overlay", launch.overlay, "Start with the profiler showing; F3 cycles it");
        arguments.file("--frame-log", launch.logs.frame_log, "Write each frame's times as a row of CSV");
        arguments.file("--trace", launch.logs.trace, "Write each frame's scopes as JSON, for Perfetto");
        arguments.require("file");
        return [given] { return view(*given); };
    };
    return {.name = "view",
            .summary = "Open a file in the studio, which shows each save at once",
            .example = "skewfall view tiles.png --grid 16x16",
            .declare = declare};
}

}  // namespace skewfall::cli
