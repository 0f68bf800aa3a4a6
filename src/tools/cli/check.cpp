#include <algorithm>
#include <cstdio>
#include <memory>
#include <set>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

#include "commands.hpp"
#include "examine.hpp"

namespace skewfall::cli {
namespace {

struct CheckOptions {
    std::vector<std::filesystem::path> files;
    GridArguments grid;
};

std::string tally_text(std::span<const Diagnostic> problems) {
    const auto errors = static_cast<std::size_t>(std::ranges::count(problems, Severity::error, &Diagnostic::severity));
    const std::size_t warnings = problems.size() - errors;
    return (errors > 0 ? counted(errors, "error") : "ok") + (warnings > 0 ? ", " + counted(warnings, "warning") : "");
}

int check_files(const CheckOptions& options) {
    bool failed = false;
    std::set<std::string> told;  // Files that share an include share its problems.
    for (const std::filesystem::path& file : options.files) {
        const std::vector<Diagnostic> problems = examine(file, options.grid.options());
        for (const Diagnostic& problem : problems)
            if (told.insert(to_string(problem)).second) report({&problem, 1});
        fmt::print("{}: {}\n", printable(utf8_of(file)), tally_text(problems));
        std::fflush(stdout);
        failed = failed || has_error(problems);
    }
    return failed ? exit_failure : exit_success;
}

}  // namespace

Command check_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<CheckOptions>();
        arguments.files("files", options->files,
                        "Atlases, images, themes, scenes, modes, animations, settings, sounds or replays");
        options->grid.declare(arguments);
        arguments.require("files");
        return [options] { return check_files(*options); };
    };
    return {.name = "check",
            .loads_files = true,
            .summary = "Report every error and warning in files, and in all that they name",
            .example = "skewfall check assets/themes/neon data/modes/*.xml",
            .declare = declare};
}

}  // namespace skewfall::cli
