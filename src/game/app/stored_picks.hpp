#pragma once

#include <map>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>
#include <support/app_folders.hpp>

#include <game/modes/mode_options.hpp>

namespace skewfall::game {

/// The options that the player last chose in the menu, by `ListedMode::id`.
using StoredPicks = std::map<std::string, Picks>;

/// Lines that cannot be read are left out, so those modes have their defaults.
[[nodiscard]] StoredPicks load_picks(const AppFolders& folders);

/// Changes one mode's line, and returns any failure.
[[nodiscard]] std::vector<Diagnostic> save_picks(const AppFolders& folders, const std::string& mode,
                                                 const Picks& picks);

}  // namespace skewfall::game
