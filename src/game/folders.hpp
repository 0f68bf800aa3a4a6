#pragma once

#include <filesystem>

#include <skewfall/core/allowed_folder.hpp>

namespace skewfall::game {

/// Where the program's assets and data are: share/skewfall, beside the folder that it is in.
[[nodiscard]] std::filesystem::path share_folder();

/// While it lives, any load may read the program's own files.
struct AllowedShare {
    AllowedFolder assets{share_folder() / "assets"};
    AllowedFolder data{share_folder() / "data"};
};

// The user's folders. For one who has no home, they are `.skewfall` in the working folder.
[[nodiscard]] std::filesystem::path own_data_folder();
[[nodiscard]] std::filesystem::path own_config_folder();

}  // namespace skewfall::game
