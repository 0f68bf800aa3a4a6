#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include <skewfall/audio/sound.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/catalogue/piece_names.hpp>
#include <game/modes/figure_reader.hpp>
#include <game/modes/special_reader.hpp>
#include <game/practice/drill_file.hpp>
#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>
#include <game/storage/settings_file.hpp>
#include <game/theme/frame_checks.hpp>
#include <game/theme/theme.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

/// A file that is there for others to include.
std::vector<Diagnostic> examine_part(const std::filesystem::path& file) {
    const auto read = [](const XmlElement& root) {
        ArtReader art{root};
        if (root.is("Animation")) std::ignore = art.animation(root);
        else if (root.is("Special")) game::check_special_file(root, art);
        else if (!root.is("Material")) game::check_figure_file(root, art);
    };
    return read_xml(file, {"Animation", "Material", "Figures", "Figure", "Special"}, read, {game::mode_libraries()});
}

std::vector<Diagnostic> examine_match(const game::MatchReplay& match, const std::filesystem::path& file) {
    const Result<game::MatchCheck> check = game::check_match(match, file);
    if (check && check->fault) return {{.file = file, .message = *check->fault}};
    return check.diagnostics();
}

std::vector<Diagnostic> examine_replay(const std::filesystem::path& file) {
    const Result<game::AnyReplay> loaded = game::load_any_replay(file);
    if (!loaded) return loaded.diagnostics();
    if (const auto* match = std::get_if<game::MatchReplay>(&*loaded)) return examine_match(*match, file);
    const auto& replay = std::get<game::Replay>(*loaded);
    const Result<game::Outcome> outcome = game::true_outcome(replay, file);
    std::vector<Diagnostic> problems = outcome.diagnostics();
    if (outcome && *outcome != replay.outcome)
        problems.push_back({.file = file,
                            .message = "its inputs do not give the result that it records",
                            .remedy = "skewfall replay --verify shows both"});
    return problems;
}

/// Every problem in a file of any kind that the program reads, and in the files that it names.
std::vector<Diagnostic> examine(const std::filesystem::path& named, const AtlasOptions& options) {
    const Result<std::filesystem::path> meant = options.grid ? named : game::meant_file(named);
    if (!meant) return meant.diagnostics();
    const std::filesystem::path& file = *meant;
    const Result<FileKind> kind = kind_of(file);
    if (!kind) return kind.diagnostics();
    switch (*kind) {
        case FileKind::scene: return load_scene(file).diagnostics();
        case FileKind::theme: return game::load_checked_theme(file).diagnostics();
        case FileKind::game: return game::load_mode(file).diagnostics();
        case FileKind::animation:
        case FileKind::material:
        case FileKind::figures: return examine_part(file);
        case FileKind::settings: return game::load_settings(file).diagnostics();
        case FileKind::drill: return game::load_drill(file).diagnostics();
        case FileKind::sound: return load_sound(file).diagnostics();
        case FileKind::replay: return examine_replay(file);
        case FileKind::unknown:
        case FileKind::atlas:
        case FileKind::image: break;
    }
    return game::load_checked_atlas(file, options).diagnostics();
}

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
    std::set<std::string> printed;  // Files that share an include share its problems.
    for (const std::filesystem::path& file : options.files) {
        const std::vector<Diagnostic> problems = examine(file_or_theme(file), options.grid.options());
        for (const Diagnostic& problem : problems)
            if (printed.insert(to_string(problem)).second) report({&problem, 1});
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
                        "Atlases, images, themes, scenes, modes, drills, animations, settings, sounds or replays");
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
