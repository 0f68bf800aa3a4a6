
#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/app_folders.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/theme/frame_checks.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/theme_file.hpp>

namespace skewfall::game {
namespace {

Result<Theme> load_atlas_as_theme(const std::filesystem::path& file) {
    const Result<Atlas> atlas = load_checked_atlas(file);
    if (!atlas) return atlas.diagnostics();
    return {theme_from_atlas(*atlas, file).theme, atlas.diagnostics()};
}

Result<Theme> read_any_theme(const std::filesystem::path& file) {
    const Result<FileKind> kind = kind_of(file);
    if (!kind) return kind.diagnostics();
    switch (*kind) {
        case FileKind::image:
        case FileKind::atlas: return load_atlas_as_theme(file);
        case FileKind::sound:
            return Diagnostic{.file = file,
                              .message = "this is a sound, not a theme or art",
                              .remedy = "name it in a theme, with <Sound> or <Music>"};
        case FileKind::scene:
            return Diagnostic{.file = file,
                              .message = "this is a scene, not a theme or art",
                              .remedy = "name it in a theme, with <Backdrop Filename>"};
        case FileKind::unknown:
            // The theme reader reports which roots an XML file may have.
            if (file.extension() != ".xml") return load_atlas_as_theme(file);
            [[fallthrough]];
        default: return read_theme_file(file, default_theme);
    }
}

/// The theme.xml of `folder`. Failing that, in a zip, its theme files of any name.
std::vector<std::filesystem::path> theme_files_in(const std::filesystem::path& folder) {
    if (const auto theme = find_ignoring_case(folder / "theme.xml")) return {*theme};
    std::vector<std::filesystem::path> themes;
    if (!zip_holding(folder)) return themes;
    const Result<std::vector<FolderEntry>> entries = list_folder(folder);
    if (!entries) return themes;
    for (const FolderEntry& entry : *entries) {
        if (folded_name(entry.name.extension()) != ".xml" || utf8_of(entry.name).starts_with('.')) continue;
        if (const Result<FileKind> kind = kind_of(folder / entry.name); kind && *kind == FileKind::theme)
            themes.push_back(folder / entry.name);
    }
    return themes;
}

/// The theme files that are least deep in `top`: at most one folder down, or at any depth in a zip.
std::vector<std::filesystem::path> nearest_theme_files(const std::filesystem::path& top) {
    std::vector<std::filesystem::path> themes = theme_files_in(top);
    const bool zipped = zip_holding(top).has_value();
    for (std::vector level{top}; themes.empty() && !level.empty();) {
        for (const std::filesystem::path& outer : std::exchange(level, {})) {
            for (const std::filesystem::path& folder : subfolders_of(outer)) {
                std::ranges::move(theme_files_in(folder), std::back_inserter(themes));
                if (zipped) level.push_back(folder);
            }
        }
    }
    return themes;
}

Result<std::filesystem::path> file_behind(const std::filesystem::path& file) {
    const auto themes = is_folder(file) ? nearest_theme_files(file) : std::vector<std::filesystem::path>{};
    if (themes.size() > 1)
        return Diagnostic{.file = file,
                          .message = fmt::format("it holds {} themes", themes.size()),
                          .remedy = "name one of them, such as " + utf8_of(themes.front())};
    return themes.empty() ? find_description(file).value_or(file) : themes.front();
}

}  // namespace

const Theme& default_theme() {
    static const std::filesystem::path file = share_folder() / "assets" / "themes" / "default" / "theme.xml";
    // The theme is cached beyond the load that first needs it, so it gets its own budget.
    static const Result<Theme> theme = within_own_limits(file, [] { return read_theme_file(file, plain_theme); });
    return theme ? *theme : plain_theme();
}

Result<std::filesystem::path> meant_file(const std::filesystem::path& named) {
    return within_limits(named, [&]() -> Result<std::filesystem::path> {
        Result<std::filesystem::path> file = file_behind(named);
        if (!file) return file;
        // A load from a link would start where it leads, but the user did not name this one.
        if (const auto outside = refusal_to_read(*file))
            return Diagnostic{.file = *file, .message = "the file " + outside->problem, .remedy = outside->remedy};
        return file;
    });
}

std::string theme_name(const std::filesystem::path& named) {
    const Result<std::filesystem::path> meant = meant_file(named);
    const std::filesystem::path& file = meant ? *meant : named;
    const Result<FileKind> kind = kind_of(file);
    const std::optional<std::string> stated = kind && *kind == FileKind::theme ? read_theme_name(file) : std::nullopt;
    return stated.value_or(utf8_of((file.has_filename() ? file : file.parent_path()).stem()));
}

Result<Theme> load_theme(const std::filesystem::path& named) {
    const Result<std::filesystem::path> file = meant_file(named);
    if (!file) return file.diagnostics();
    return within_limits(*file, [&] { return read_any_theme(*file); });
}

}  // namespace skewfall::game
