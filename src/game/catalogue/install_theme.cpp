#include <string_view>
#include <system_error>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/files.hpp>

#include <game/catalogue/catalogue.hpp>
#include <game/catalogue/install_theme.hpp>

namespace skewfall::game {
namespace {

bool holds_bytes(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code failure;
    if (std::filesystem::file_size(file, failure) != bytes.size() || failure) return false;
    const Result<std::string> own = read_file(file);
    return own && *own == bytes;
}

std::string free_theme_name(const Catalogue& themes, const std::filesystem::path& folder, const std::string& wanted) {
    std::string name = wanted;
    std::error_code ignored;
    for (int number = 2;
         themes.named(name) != nullptr || std::filesystem::exists(folder / path_from_utf8(name + ".zip"), ignored);
         ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

}  // namespace

Result<InstalledTheme> install_theme(const AppFolders& folders, const std::filesystem::path& zip) {
    const Result<std::string> bytes = read_file(zip);
    if (!bytes) return bytes.diagnostics();
    const Catalogue themes = theme_catalogue(folders);
    for (const auto& [name, file] : themes.entries)
        if (holds_bytes(file, *bytes)) return InstalledTheme{name, "Already installed, as " + name};

    std::string wanted = utf8_of(zip.stem());
    wanted.erase(0, wanted.find_first_not_of('.'));  // A hidden file would not be listed.
    if (wanted.empty()) wanted = "theme";
    const std::string name = free_theme_name(themes, own_themes(folders), wanted);
    const std::filesystem::path target = own_themes(folders) / path_from_utf8(name + ".zip");
    try {
        make_folder_for(target);
        write_file(target, *bytes);
    } catch (const Error& error) {
        return error.diagnostic();
    }
    const std::string kept = name == wanted ? "" : fmt::format("; the theme {} is as it was", wanted);
    return InstalledTheme{name, "Installed as " + name + kept};
}

}  // namespace skewfall::game
