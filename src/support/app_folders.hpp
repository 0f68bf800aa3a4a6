#pragma once

#include <filesystem>

namespace skewfall {

/// Where the program's assets and data are: share/skewfall, beside the folder that it is in.
[[nodiscard]] std::filesystem::path share_folder();

// The user's folders. For one who has no home, they are `.skewfall` in the working folder.
[[nodiscard]] std::filesystem::path own_data_folder();
[[nodiscard]] std::filesystem::path own_config_folder();

struct AppFolders {
    std::filesystem::path share;  ///< The program's assets and data.
    std::filesystem::path data;   ///< The user's games, modes and themes.
};

}  // namespace skewfall
