#pragma once

#include <filesystem>
#include <string_view>

namespace skewfall {

/// The running program's file, with links resolved, for finding what is installed beside it.
/// Throws Error if the system will not say.
[[nodiscard]] std::filesystem::path executable_path();

// Where `application` keeps a user's files, by the system's convention. These make no folder.
// They throw Error if the user has no home. Without the XDG variables, both are `%APPDATA%\application` on Windows
// and `~/Library/Application Support/application` on macOS.

/// For settings: `$XDG_CONFIG_HOME/application`, or else `~/.config/application`.
[[nodiscard]] std::filesystem::path config_folder(std::string_view application);

/// For what the user makes: `$XDG_DATA_HOME/application`, or else `~/.local/share/application`.
[[nodiscard]] std::filesystem::path data_folder(std::string_view application);

}  // namespace skewfall
