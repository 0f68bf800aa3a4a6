#pragma once

#include <memory>
#include <string>
#include <vector>

#include <game/app/context.hpp>
#include <game/modes/mode_file.hpp>

namespace skewfall::game {

/// A mode's file, which may have turned out to be bad.
struct ShelvedMode {
    std::string name;
    std::shared_ptr<const GameFile> file;  ///< Null if one of `problems` is an error.
    std::vector<Diagnostic> problems;
};

/// The program's modes and then the user's, each in their own order.
[[nodiscard]] std::vector<ShelvedMode> load_modes(const Places& places);

/// Notes where `file` is, if that is outside the mode folders, so that `file_for` can find it another day.
void remember_mode_file(const Places& places, const GameFile& file);

/// A file for showing a stored game. It has the art of the file that the game was begun from, if that still has the
/// same figures; or else of any mode that plays alike.
[[nodiscard]] std::shared_ptr<const GameFile> file_for(const Places& places, const Replay& game);

/// `mode` with no art but the theme's.
[[nodiscard]] std::shared_ptr<const GameFile> artless_file(const rules::Mode& mode);

}  // namespace skewfall::game
