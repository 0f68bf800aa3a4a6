#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/app/places.hpp>
#include <game/folders.hpp>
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

    /// The file of the entry that `name_or_file` names in any case, or else the file that it is the path of.
    [[nodiscard]] Result<std::filesystem::path> find(const std::string& name_or_file) const;
};

/// `own` is the user's data folder.
[[nodiscard]] Catalogue mode_catalogue(const std::filesystem::path& share, const std::filesystem::path& own);
/// The user's themes folder may also hold atlases, skins and folders of frames.
[[nodiscard]] Catalogue theme_catalogue(const Places& places);

[[nodiscard]] Result<Theme> load_named_theme(const Places& places, const std::string& name_or_file);

}  // namespace skewfall::game
