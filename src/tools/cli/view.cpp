#include <memory>
#include <tuple>

#include <support/messages.hpp>

#include <tools/preview/opened_file.hpp>
#include <tools/studio/launch.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

struct ViewArguments {
    std::filesystem::path file;
    GridArguments grid;
    WindowArguments window;
};

int view(const ViewArguments& given) {
    const auto load = [&given] { std::ignore = preview::open_file(given.file, given.grid.options()); };
    const studio::Launch launch{
        .file = given.file, .grid = given.grid.options().grid, .window = given.window.request(load), .report = report};
    const studio::ViewReport viewed = studio::view_in_window(launch);
    if (viewed.frames) print_message(to_string(*viewed.frames));
    return viewed.failed ? exit_failure : exit_success;
}

}  // namespace

Command view_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<ViewArguments>();
        arguments.file("file", given->file, "An atlas, image, skin, folder of frames, theme, scene, Tiled map or .vox");
        given->grid.declare(arguments);
        given->window.declare(arguments);
        given->window.declare_profiling(arguments);
        arguments.require("file");
        return [given] {
            given->file = file_or_theme(given->file);
            return view(*given);
        };
    };
    return {.name = "view",
            .loads_files = true,
            .summary = "Open a file in the studio, which shows each save at once",
            .example = "skewfall view tiles.png --grid 16x16",
            .declare = declare};
}

}  // namespace skewfall::cli
