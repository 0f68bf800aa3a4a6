#include "examine.hpp"

#include <tuple>

#include <skewfall/audio/sound.hpp>
#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <support/load_scope.hpp>

#include <game/catalogue/piece_names.hpp>
#include <game/modes/figure_reader.hpp>
#include <game/replay/replay_file.hpp>
#include <game/replay/rerun.hpp>
#include <game/storage/settings_file.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::cli {
namespace {

/// A file that is there for others to include.
std::vector<Diagnostic> examine_part(const std::filesystem::path& file) {
    const auto read = [](const XmlElement& root) {
        ArtReader art{root};
        if (root.is("Animation")) std::ignore = art.animation(root);
        else if (!root.is("Material")) game::check_figure_file(root, art);
    };
    return read_xml(file, {"Animation", "Material", "Figures", "Figure"}, read, {game::mode_libraries()});
}

std::vector<Diagnostic> examine_replay(const std::filesystem::path& file) {
    const Result<game::Replay> replay = game::load_replay(file);
    if (!replay) return replay.diagnostics();
    const Result<game::Outcome> outcome = game::true_outcome(*replay, file);
    std::vector<Diagnostic> problems = outcome.diagnostics();
    if (outcome && *outcome != replay->outcome)
        problems.push_back({.file = file,
                            .message = "its inputs do not give the result that it records",
                            .remedy = "skewfall replay --verify shows both"});
    return problems;
}

}  // namespace

std::vector<Diagnostic> examine(const std::filesystem::path& named, const AtlasOptions& options) {
    const Result<std::filesystem::path> meant = options.grid ? named : game::meant_file(named);
    if (!meant) return meant.diagnostics();
    const std::filesystem::path& file = *meant;
    using Kind = FileKind;
    const Result<Kind> kind = kind_of(file);
    if (!kind) return kind.diagnostics();
    switch (*kind) {
        case Kind::scene: return load_scene(file).diagnostics();
        case Kind::theme: return game::load_checked_theme(file).diagnostics();
        case Kind::game: return game::load_mode(file).diagnostics();
        case Kind::animation:
        case Kind::material:
        case Kind::figures: return examine_part(file);
        case Kind::settings: return game::load_settings(file).diagnostics();
        case Kind::sound: return load_sound(file).diagnostics();
        case Kind::replay: return examine_replay(file);
        case Kind::unknown:
        case Kind::atlas:
        case Kind::image: break;
    }
    return load_atlas(file, options).diagnostics();
}

}  // namespace skewfall::cli
