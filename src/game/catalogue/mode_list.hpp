#pragma once

#include <memory>
#include <string>
#include <vector>

#include <support/app_folders.hpp>

#include <game/modes/mode_file.hpp>

namespace skewfall::game {

struct ListedMode {
    std::string name;
    std::string id;  ///< Unlike the name, no two modes share it: "sprint", or "my/sprint" for the user's own.
    std::shared_ptr<const GameFile> file;  ///< Null if one of `problems` is an error.
    std::vector<Diagnostic> problems;
};

/// The program's modes and then the user's, each in their own order.
[[nodiscard]] std::vector<ListedMode> load_modes(const AppFolders& folders);

}  // namespace skewfall::game
