#pragma once

#include <filesystem>

namespace skewfall {

/// The running program's file, with links resolved. Throws Error if the system will not say.
[[nodiscard]] std::filesystem::path executable_path();

/// Where the program's assets and data are: share/skewfall, beside the folder that it is in.
[[nodiscard]] std::filesystem::path share_folder();

// `skewfall` in $XDG_DATA_HOME or $XDG_CONFIG_HOME, or else in the system's usual folder; without a home folder,
// `.skewfall` in the working folder. These do not create the folder.
[[nodiscard]] std::filesystem::path own_data_folder();
[[nodiscard]] std::filesystem::path own_config_folder();

struct AppFolders {
    std::filesystem::path share;  ///< The program's assets and data.
    std::filesystem::path data;   ///< The user's games, modes and themes.
};

}  // namespace skewfall
