#include "command.hpp"

#include <list>
#include <string_view>
#include <tuple>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/core/version.hpp>
#include <support/app_folders.hpp>
#include <support/file_tree.hpp>
#include <support/load_scope.hpp>
#include <support/messages.hpp>
#include <support/number_in.hpp>
#include <support/output_rule.hpp>

#include <game/catalogue/catalogue.hpp>
#include <game/modes/mode_file.hpp>
#include <game/storage/settings_file.hpp>

#include "man_page.hpp"

namespace skewfall::cli {
namespace {

/// Lets `action` read the program's own files, and the folders that are `given` or that the settings allow.
int run_allowing(const std::vector<std::filesystem::path>& given, const std::function<int()>& action) {
    const game::AllowedShare share;
    std::list<AllowedFolder> allowed{given.begin(), given.end()};
    for (const std::filesystem::path& folder : users_settings().allowed_folders) allowed.emplace_back(folder);
    return action();
}

}  // namespace

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Arguments::text(const std::string& name, std::string& value, const std::string& shape, const std::string& help) {
    app_->add_option(name, value, help)->type_name(shape);
}

void Arguments::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                       const std::string& help) {
    constexpr std::size_t widest_line = 70;
    std::string text = help + "\nOne of:";
    for (const std::string& choice : choices) {
        text += text.size() - text.rfind('\n') + choice.size() > widest_line ? '\n' : ' ';
        text += choice + (&choice == &choices.back() ? "" : ",");
    }
    app_->add_option(name, value, text)->type_name("NAME")->check(CLI::IsMember(choices).description(""));
}

void Arguments::parsed(const std::string& name, const std::function<bool(const std::string&)>& read,
                       const std::string& expected, const std::string& shape, const std::string& help) {
    const auto check = [=](const std::string& text) {
        if (!read(text)) throw CLI::ValidationError{name, fmt::format("expected {}, not {}", expected, text)};
    };
    app_->add_option_function<std::string>(name, check, help)->type_name(shape);
}

void Arguments::file(const std::string& name, std::filesystem::path& value, const std::string& help) {
    const auto read = [&value](const std::string& text) { value = path_from_utf8(text); };
    app_->add_option_function<std::string>(name, read, help)->type_name("FILE");
}

void Arguments::files(const std::string& name, std::vector<std::filesystem::path>& values, const std::string& help) {
    const auto read = [&values](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) values.push_back(path_from_utf8(text));
    };
    app_->add_option_function<std::vector<std::string>>(name, read, help)->type_name("FILE");
}

void Arguments::size(const std::string& name, std::optional<PixelSize>& value, const std::string& help) {
    const auto read = [&value, name](const std::string& text) {
        constexpr std::pair sides{1, 16384};
        const std::size_t cross = text.find_first_of("xX");
        const auto width = number_in(text.substr(0, cross), sides);
        const auto height = cross == std::string::npos ? std::nullopt : number_in(text.substr(cross + 1), sides);
        if (!width || !height)
            throw CLI::ValidationError{
                name, fmt::format("expected a size like 1280x720, at most {} a side, not {}", sides.second, text)};
        value = PixelSize{*width, *height};
    };
    app_->add_option_function<std::string>(name, read, help)->type_name("WxH");
}

template <class T>
void Arguments::number(const std::string& name, std::optional<T>& value, std::pair<T, T> range,
                       const std::string& shape, const std::string& help) {
    const auto read = [&value, name, range](const std::string& text) {
        value = number_in(text, range);
        if (!value)
            throw CLI::ValidationError{
                name, fmt::format("expected a {} from {} to {}, not {}",
                                  std::is_integral_v<T> ? "whole number" : "number", range.first, range.second, text)};
    };
    app_->add_option_function<std::string>(name, read, help)->type_name(shape);
}

template void Arguments::number(const std::string&, std::optional<int>&, std::pair<int, int>, const std::string&,
                                const std::string&);
template void Arguments::number(const std::string&, std::optional<std::int64_t>&, std::pair<std::int64_t, std::int64_t>,
                                const std::string&, const std::string&);
template void Arguments::number(const std::string&, std::optional<std::uint64_t>&,
                                std::pair<std::uint64_t, std::uint64_t>, const std::string&, const std::string&);
template void Arguments::number(const std::string&, std::optional<double>&, std::pair<double, double>,
                                const std::string&, const std::string&);

void Arguments::force(bool& value) {
    flag("--force", value, "Replace any file that is in the way, unless it is an input");
}

void Arguments::require(const std::string& name) { app_->get_option(name)->required(); }

void Arguments::exclude(const std::string& name, const std::string& other) {
    app_->get_option(name)->excludes(app_->get_option(other));
}

void Arguments::pair_with(const std::string& name, const std::string& other) { app_->get_option(name)->needs(other); }

void GridArguments::declare(Arguments& arguments) {
    constexpr std::pair gaps{0, 16384};
    arguments.size("--grid", cell_, "Cut a plain image into cells of this size");
    arguments.number("--margin", margin_, gaps, "N", "The pixels before the grid's first column and row");
    arguments.number("--spacing", spacing_, gaps, "N", "The pixels between its cells");
    arguments.pair_with("--margin", "--grid");
    arguments.pair_with("--spacing", "--grid");
}

AtlasOptions GridArguments::options() const {
    if (!cell_) return {};
    return {.grid = AtlasGrid{*cell_, margin_.value_or(0), spacing_.value_or(0)}};
}

void WindowArguments::declare(Arguments& arguments) {
    arguments.size("--size", request_.size, "The window's size, in pixels");
    arguments.number("--quit-after", seconds_, {0.0, 1e9}, "SECONDS", "Close the window after this long");
}

void WindowArguments::declare_profiling(Arguments& arguments) {
    arguments.flag("--overlay", request_.overlay, "Start with the profiler showing; F3 cycles it");
    arguments.file("--frame-log", request_.logs.frame_log, "Write each frame's times as a row of CSV");
    arguments.file("--trace", request_.logs.trace, "Write each frame's scopes as JSON, for Perfetto");
    arguments.force(request_.logs.force);
}

game::WindowRequest WindowArguments::request(const std::function<void()>& load_inputs) const {
    const LogPaths& logs = request_.logs;
    if (std::error_code ignored; is_regular_file(logs.frame_log, ignored) || is_regular_file(logs.trace, ignored)) {
        const LoadScope inputs;
        std::ignore = users_settings();
        load_inputs();
        const OutputRule only_inputs{.force = true, .inputs = inputs.files()};  // The logs check the rest.
        only_inputs.check(logs.frame_log);
        only_inputs.check(logs.trace);
    }
    game::WindowRequest asked = request_;
    if (seconds_) asked.quit_after = std::chrono::round<Milliseconds>(std::chrono::duration<double>{*seconds_});
    return asked;
}

game::Settings users_settings() {
    const Result<game::Settings> settings = game::load_settings(own_config_folder() / "settings.xml");
    return settings ? *settings : game::Settings{};
}

std::filesystem::path file_or_theme(const std::filesystem::path& named) {
    if (named.has_parent_path() || named.has_extension() || is_file(named) || is_folder(named)) return named;
    const game::Catalogue themes = game::theme_catalogue({share_folder(), own_data_folder()});
    const game::Catalogue::Entry* const entry = themes.meant_by(utf8_of(named));
    return entry == nullptr ? named : entry->file;
}

void report(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        print_message((diagnostic.file.empty() ? "skewfall: " : "") + to_string(diagnostic));
}

int run_command_line(std::span<const Command> commands, int count, const char* const* words) {
    CLI::App app{"Skewfall: a falling-block game, and a renderer of textured, animated blocks.", "skewfall"};
    app.set_version_flag("--version", "skewfall " SKEWFALL_VERSION);
    const CLI::Option* const wants_manual =
        app.add_flag("--man-page")->description("Print the manual page, in roff, and exit");
    app.footer(fmt::format("With no command, opens the game.\n\nExample: {}", commands.front().example));
    app.require_subcommand(0, 1);

    std::vector<std::pair<CLI::App*, std::function<int()>>> actions;
    std::vector<std::filesystem::path> allowed;
    const auto allow = [&allowed](const std::string& folder) { allowed.push_back(path_from_utf8(folder)); };
    for (const Command& command : commands) {
        CLI::App* const parser = app.add_subcommand(command.name, command.summary);
        parser->footer("Example: " + command.example);
        Arguments arguments{*parser};
        actions.emplace_back(parser, command.declare(arguments));
        if (command.loads_files)
            parser->add_option("--allow")
                ->description("Let files read this folder, though it is outside their project; may be repeated")
                ->type_name("FOLDER")
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
                ->check(CLI::ExistingDirectory.description(""))
                ->each(allow);
    }
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? exit_success : exit_usage;
    }
    if (wants_manual->count() > 0) {
        fmt::print("{}", man_page(app));
        return exit_success;
    }
    for (const auto& [parser, action] : actions)
        if (parser->parsed()) return run_allowing(allowed, action);
    return run_allowing({}, actions.front().second);
}

}  // namespace skewfall::cli
