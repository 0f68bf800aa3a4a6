#include <memory>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/app_folders.hpp>
#include <support/messages.hpp>

#include <game/theme/new_theme.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

int run_new_theme(const std::string& name) {
    const std::filesystem::path folder = game::create_theme(own_data_folder() / "themes", name);
    fmt::print("{}\n", utf8_of(folder / "theme.xml"));
    print_message(
        fmt::format("Paint over art/block.png beside it, and see each save in: skewfall play --theme \"{}\"", name));
    return exit_success;
}

}  // namespace

Command new_theme_command() {
    const auto declare = [](Arguments& arguments) {
        const auto name = std::make_shared<std::string>();
        arguments.text("name", *name, "NAME", "What to call it");
        arguments.require("name");
        return [name] { return run_new_theme(*name); };
    };
    return {.name = "new-theme",
            .summary = "Start a theme of your own, from a commented template",
            .example = "skewfall new-theme sunset",
            .declare = declare};
}

}  // namespace skewfall::cli
