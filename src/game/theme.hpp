#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/cabinet.hpp>
#include <skewfall/scene/scene.hpp>

#include <game/audio/sound_set.hpp>

namespace skewfall::game {

/// One animation of a block. Sprites with a rectangle are parts of the theme's atlas; the rest are plain colour.
/// Its loops are those of its role, unless the file gave a count.
struct ThemeClip {
    SpriteClip front;
    std::optional<SpriteClip> sides;  ///< With none, the sides carry the front's frame.
};

/// How one kind of block looks. Every clip has at least one frame.
struct Look {
    ThemeClip idle;
    ThemeClip shine;
    ThemeClip clear;
    Color tint;    ///< For `Block::color`. White, unless the art is grey and meant to be tinted.
    Color accent;  ///< The piece's colour, for its ghost, its debris and call-outs.
};

struct PieceLook {
    std::string name;
    Look look;
};

/// The colours of everything that is not a piece.
struct ThemeColors {
    Color background{44, 42, 110};      ///< At the middle of the window.
    Color background_edge{11, 12, 30};  ///< Towards its corners.
    Color backdrop_near{46, 38, 98};    ///< The nearest blocks of the scenery.
    Color backdrop_far{29, 28, 66};     ///< The farthest.
    Color panel{8, 8, 24, 170};         ///< Behind the previews and menus.
    Color panel_edge{255, 255, 255, 20};
    Color well{9, 9, 24, 240};      ///< Behind the board.
    Color grid{255, 255, 255, 14};  ///< The lines between its cells.
    Color wall{88, 92, 150};        ///< The blocks round it.
    Color text{242, 243, 255};
    Color dim_text{160, 164, 208};
    Color accent{255, 210, 74};
    Color danger{255, 84, 104};
};

/// How the game looks and sounds: plain data from a `<Theme>` file, which docs/themes.md describes.
struct Theme {
    std::string name;
    Texture atlas;
    std::vector<PieceLook> pieces;
    Look generic;                ///< Grey, for the figures that `pieces` does not name.
    std::vector<Color> palette;  ///< Their colours; never empty.
    Look ghost;                  ///< Grey: tint it with the piece's accent.
    Look garbage;
    Cabinet cabinet;
    ThemeColors colors;
    SoundSet sounds;
};

[[nodiscard]] Result<Theme> load_theme(const std::filesystem::path& file);

/// The look of the figure called `name` (in any case), which is number `index` in its mode. For a name that the theme
/// lacks it is the generic block, in `color` if the figure has one, or else in a colour of the palette.
[[nodiscard]] Look look_of(const Theme& theme, std::string_view name, std::size_t index,
                           std::optional<Color> color = {});

/// A look that has been added to a scene: spawn `{.color = look.tint, .clips = look.clips}`.
struct SceneLook {
    ClipSetId clips;  ///< "idle", "shine" and "clear", in that order.
    ClipId idle;
    ClipId shine;
    ClipId clear;
    Color tint;
    Color accent;
};

/// Adds the clips of `look` to `scene`. `atlas` is what `scene.add_texture(theme.atlas)` returned.
[[nodiscard]] SceneLook add_look(Scene& scene, TextureId atlas, const Look& look);

}  // namespace skewfall::game
