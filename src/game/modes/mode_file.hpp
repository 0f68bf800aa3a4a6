#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/allowed_folder.hpp>
#include <skewfall/scene/art.hpp>
#include <support/app_folders.hpp>
#include <support/roles.hpp>

#include <game/modes/mode_options.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::game {

/// A block's animations: its own, or else its figure's, or else the game's. The theme supplies those that are absent.
/// Each has the loops of its role unless the file gave a count.
struct BlockArt : ByRole<std::optional<SharedClip>> {
    std::optional<SharedClip> sides;  ///< These two show until the block is cleared.
    std::optional<SharedClip> top;
};

struct FigureArt {
    std::optional<Color> color;
    std::vector<BlockArt> blocks;  ///< One for each of `rules::Figure::blocks`.
};

struct SpecialArt {
    Color color;  ///< Of its fire and its block, where it has no art for them, and of its chain count.
    BlockArt block;
    std::optional<SharedClip> fire;  ///< Plays once on each cell of its blast.
};

/// A `<Game>` file: the rules, and any art that it gives. docs/modes.md describes it.
struct GameFile {
    rules::Mode mode;
    std::vector<FigureArt> figures;    ///< One for each of `rules::Mode::figures`.
    std::vector<SpecialArt> specials;  ///< For the first of `rules::Mode::specials`. The rest have no art.
    std::optional<int> order;          ///< Its place in the menu, lowest first. Modes with none come last.
    float block_size = 1;              ///< A block's edge, in cells. The rest is the gap between blocks.

    /// The delay between columns' clear animations, if these set the pause. Otherwise they are fitted to the pause.
    std::optional<Milliseconds> sweep_step;

    std::filesystem::path source;  ///< The file that it was read from, if any, as a full path.

    std::vector<ModeOption> options;  ///< `mode` has the usual choice of each.
};

/// While it lives, any load may read the program's own files.
struct AllowedShare {
    AllowedFolder assets{share_folder() / "assets"};
    AllowedFolder data{share_folder() / "data"};
};

/// The folders of the built-in modes and figures, which a mode can name from wherever it is.
[[nodiscard]] std::vector<std::filesystem::path> mode_libraries();

/// `named` is a `<Game>` file, or a folder that holds one as mode.xml.
Result<GameFile> load_mode(const std::filesystem::path& named);

}  // namespace skewfall::game
