
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/app_folders.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

#include <game/theme/mapping.hpp>
#include <game/theme/theme_file.hpp>

namespace skewfall::game {
namespace {

Result<Theme> load_atlas_as_theme(const std::filesystem::path& file) {
    const Result<Atlas> atlas = load_atlas(file);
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

std::filesystem::path file_behind(const std::filesystem::path& file) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        const std::filesystem::path inner = file / "theme.xml";
        note_file(inner);
        if (const auto theme = find_ignoring_case(inner)) return *theme;
    }
    return find_description(file).value_or(file);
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
        std::filesystem::path file = file_behind(named);
        // A load from a link would start where it leads, but the user did not name this one.
        if (const auto outside = refusal_to_read(file))
            return Diagnostic{.file = file, .message = "the file " + outside->problem, .remedy = outside->remedy};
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
