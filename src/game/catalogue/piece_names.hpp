#pragma once

#include <filesystem>
#include <vector>

#include <support/app_folders.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// A `<Piece>` of a theme that matches no figure, unless a mode outside the mode folders has one of that name.
struct UnusedPiece {
    std::string name;
    Diagnostic warning;  ///< It names the likely cause.
};

/// The pieces of `theme` that are named for no figure of the program's modes or the player's.
[[nodiscard]] std::vector<UnusedPiece> unused_pieces(const Theme& theme, const AppFolders& folders);

/// As `load_theme`, with the warnings of its unused pieces.
[[nodiscard]] Result<Theme> load_checked_theme(const std::filesystem::path& file);

}  // namespace skewfall::game
