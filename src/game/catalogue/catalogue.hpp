#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <support/app_folders.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// The files of one kind that the user can ask for by name.
struct Catalogue {
    struct Entry {
        std::string name;
        std::filesystem::path file;
    };

    std::string kind;  ///< For messages: "mode".
    std::filesystem::path folder;
    std::vector<Entry> entries;  ///< By name: the program's, and then the user's.
    /// Reads the name that the game's screens show for an entry.
    std::string (*shown_name)(const std::filesystem::path& file) = nullptr;

    /// By `Entry::name`, in any case. Null if there is none.
    [[nodiscard]] const Entry* named(const std::string& name) const;
    /// As `named`, or else by shown name or whole file name, unless `name` is the path of a file.
    [[nodiscard]] const Entry* meant_by(const std::string& name) const;
    /// The file of the entry that `name_or_file` means, or else the file that it is the path of.
    [[nodiscard]] Result<std::filesystem::path> find(const std::string& name_or_file) const;
};

/// `own` is the user's data folder.
[[nodiscard]] Catalogue mode_catalogue(const std::filesystem::path& share, const std::filesystem::path& own);
[[nodiscard]] Catalogue drill_catalogue(const AppFolders& folders);
[[nodiscard]] std::filesystem::path own_themes(const AppFolders& folders);

/// The user's themes folder may also hold atlases, skins, zips and folders of frames.
[[nodiscard]] Catalogue theme_catalogue(const AppFolders& folders);

/// What the settings store for a choice of theme: the name of its entry, or else its absolute path.
[[nodiscard]] std::string lasting_theme_name(const AppFolders& folders, const std::string& name_or_file);

/// A theme chosen by name or by file. After one successful load it always reads the same file: an editor may remove
/// that file briefly while saving, and the images beside it must not be loaded instead.
class NamedTheme {
public:
    NamedTheme(AppFolders folders, std::string name_or_file)
        : folders_{std::move(folders)}, name_or_file_{std::move(name_or_file)} {}

    [[nodiscard]] Result<Theme> load();

private:
    AppFolders folders_;
    std::string name_or_file_;
    std::filesystem::path file_;
};

}  // namespace skewfall::game
