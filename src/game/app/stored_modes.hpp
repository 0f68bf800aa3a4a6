#pragma once

#include <memory>

#include <support/app_folders.hpp>

#include <game/modes/mode_file.hpp>
#include <game/replay/match_replay.hpp>

// Finding the file of the mode that a stored game was played in.
namespace skewfall::game {

/// Records the path of `file` if it is outside the mode folders, so that `file_for` can find it later.
void remember_mode_file(const AppFolders& folders, const GameFile& file);

/// A file for showing a stored game. It has the art of the file that the game was begun from, if that still has the
/// same figures; or else of any mode that plays alike.
[[nodiscard]] std::shared_ptr<const GameFile> file_for(const AppFolders& folders, const Replay& game);
[[nodiscard]] std::shared_ptr<const GameFile> file_for(const AppFolders& folders, const MatchReplay& match);

/// `mode` with no art but the theme's.
[[nodiscard]] std::shared_ptr<const GameFile> artless_file(const rules::Mode& mode);

}  // namespace skewfall::game
