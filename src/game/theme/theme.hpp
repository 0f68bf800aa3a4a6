#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/light.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/art.hpp>
#include <skewfall/scene/scene.hpp>
#include <support/roles.hpp>

#include <game/theme/look.hpp>
#include <game/theme/screen_art.hpp>
#include <game/theme/sound_set.hpp>

namespace skewfall::game {

struct PieceLook {
    std::string name;
    Look look;
};

/// Where a theme's file has a `<Piece>`.
struct PieceElement {
    std::string name;
    std::filesystem::path file;
    int line = 0;
};

/// The colours of everything that is not a piece.
struct ThemeColors {
    Color background{48, 44, 124};      ///< At the middle of the window.
    Color background_edge{11, 12, 32};  ///< Towards its corners.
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

    bool operator==(const ThemeColors&) const = default;
};

/// How the game looks and sounds: plain data, which docs/themes.md describes. Copies share their textures.
struct Theme {
    std::string name;
    std::string author;  ///< This and `licence` are single lines, and may be empty.
    std::string licence;
    std::vector<PieceLook> pieces;
    Look generic;                ///< Grey, for the figures that `pieces` does not name.
    std::vector<Color> palette;  ///< Their colours; never empty.
    Look ghost;                  ///< Grey: tint it with the piece's accent.
    Look garbage;
    Cabinet cabinet{.angle_degrees = 45, .depth_scale = 0.36f, .shade_x = 0.6f, .shade_y = 0.82f};
    ThemeColors colors;
    std::optional<Light> light;  ///< On the blocks of a game.
    ThemeBackdrop backdrop;
    ThemePicture well;
    ThemeWalls walls;
    std::optional<PanelArt> panel;
    FontFamily font;
    SoundSet sounds;
    /// Notes for the artist on how art was assigned to blocks automatically: a few short lines, with no full stops. The
    /// first says how the file was interpreted. Empty for a `<Theme>` that states everything.
    std::vector<std::string> notes;
    std::vector<PieceElement> piece_elements;  ///< So that their names can be checked against the modes' figures.
};

/// Reads a `<Theme>`, or a folder that holds a theme.xml, or makes a theme of any atlas, image, skin or folder of
/// frames. Missing parts come from the default theme. Safe to call on any thread.
[[nodiscard]] Result<Theme> load_theme(const std::filesystem::path& named);

/// The file to load for `named`: the theme or the only description in a folder or zip, the description beside an image,
/// or else `named` itself. Fails if that file is a link out of the project, or if there are several themes.
Result<std::filesystem::path> meant_file(const std::filesystem::path& named);

/// The `Theme::name` that `load_theme` would give, found without loading any art.
[[nodiscard]] std::string theme_name(const std::filesystem::path& named);

/// "By Ada. Licence: CC0.", or as much of that as the theme states.
[[nodiscard]] std::string credit_of(const Theme& theme);

/// Plain blocks if its file is damaged, so that an artist's own theme still loads.
[[nodiscard]] const Theme& default_theme();

/// The look of the figure called `name` (in any case), which is number `index` in its mode. For a name that the theme
/// lacks it is the generic block, in `color` if the figure has one, or else in a colour of the palette.
[[nodiscard]] Look look_of(const Theme& theme, std::string_view name, std::size_t index,
                           std::optional<Color> color = {});

}  // namespace skewfall::game
