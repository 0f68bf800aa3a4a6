#pragma once

#include <filesystem>
#include <string>

#include <skewfall/core/result.hpp>
#include <support/app_folders.hpp>

namespace skewfall::game {

struct InstalledTheme {
    std::string name;  ///< In the catalogue.
    std::string note;  ///< Tells the player what was done.
};

/// Copies `zip` into the user's themes folder, unless the same bytes are there. It stays a zip, so it can still read
/// nothing outside itself. It never replaces a file: if its name is taken, it gets a number.
Result<InstalledTheme> install_theme(const AppFolders& folders, const std::filesystem::path& zip);

}  // namespace skewfall::game
