#include "man_page.hpp"

#include <string_view>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <skewfall/core/version.hpp>

namespace skewfall::cli {
namespace {

constexpr std::string_view man_page_head = ".TH SKEWFALL 1 \"\" \"Skewfall " SKEWFALL_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
skewfall \- a falling-block game, and a renderer of textured, animated blocks
.SH SYNOPSIS
.B skewfall
.RI [ command " [" options ]]
.SH DESCRIPTION
With no command, it opens the game.
Arrows move and turn, Space drops, C holds and Esc pauses.
.PP
Results go to standard output, and messages to standard error.
)";

constexpr std::string_view man_page_tail = R"(.SH EXIT STATUS
0 on success, 1 for a bad file or another failure, and 2 for wrong usage.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/skewfall
The settings; by default under
.IR \(ti/.config .
.TP
.I $XDG_DATA_HOME/skewfall
Replays, unfinished games, and your own themes and modes; by default under
.IR \(ti/.local/share .
.SH SEE ALSO
The manual, in
.I share/doc/skewfall
under the folder that Skewfall is installed in.
)";

/// `text` as a line that roff prints as it stands.
std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        switch (letter) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '\'': line += "\\(aq"; break;
            case '~': line += "\\(ti"; break;
            case '\n': line += "\n\\&"; break;
            default: line += letter;
        }
    }
    return line + '\n';
}

std::string roff_entry(const CLI::Option& option) {
    const bool positional = option.get_lnames().empty() && option.get_snames().empty();
    const std::string name = positional ? "" : option.get_name(false, true) + ' ';
    const std::string value = option.get_items_expected_max() == 0 ? "" : option.get_type_name();
    return fmt::format(".TP\n.B {}{}{}", roff_line(name + value), roff_line(option.get_description()),
                       option.get_required() ? "(required)\n" : "");
}

}  // namespace

std::string man_page(const CLI::App& app) {
    std::string page{man_page_head};
    for (const CLI::Option* option : app.get_options()) page += roff_entry(*option);
    page += ".SH COMMANDS\n";
    for (const CLI::App* command : app.get_subcommands(nullptr)) {
        page += ".SS " + roff_line(command->get_name()) + roff_line(command->get_description() + '.');
        for (const CLI::Option* option : command->get_options())
            if (option != command->get_help_ptr()) page += roff_entry(*option);
        page += ".PP\n" + roff_line(command->get_footer());
    }
    return page += man_page_tail;
}

}  // namespace skewfall::cli
