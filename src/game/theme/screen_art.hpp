#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include <skewfall/canvas/typeface.hpp>
#include <skewfall/scene/sprite.hpp>

namespace skewfall {
class ArtReader;
class XmlElement;
struct SceneFile;
}  // namespace skewfall

// A theme's art for everything but its pieces. Each reader takes the element that it is named for.
namespace skewfall::game {

/// How a picture fills an area of another shape.
enum class PictureFit : std::uint8_t { cover, contain, stretch, tile };

/// A picture, still or moving, behind something that must stay readable.
struct ThemePicture {
    std::optional<SharedClip> clip;
    PictureFit fit = PictureFit::cover;
    float dim = 0.5f;  ///< How far it fades toward the plain colour of its place.
};

/// A scene or a picture to show behind every screen, in place of the city. A scene takes the picture's `dim` and `fit`.
struct ThemeBackdrop {
    std::shared_ptr<SceneFile> file;  ///< Null if there is none. Only the thread that draws may touch its contents.
    ThemePicture picture;
    float tile_scale = 1;  ///< Units of the interface for each texel of a tiled picture.

    [[nodiscard]] bool replaces_city() const { return file || picture.clip; }
};

struct ThemeWalls {
    std::optional<SharedClip> clip;  ///< With none, they are of plain colour.
    float thickness = 0.36f;         ///< In cells.
};

/// A panel's picture, cut in nine so that its corners keep their shape.
struct PanelArt {
    std::array<SharedSprite, 9> parts;  ///< Row by row from the top left.
    int border = 1;                     ///< In texels.
    float width = 8;                    ///< The border's, in units of the interface.
};

[[nodiscard]] ThemeBackdrop read_backdrop(const XmlElement& element, ArtReader& art);
[[nodiscard]] ThemePicture read_well(const XmlElement& element, ArtReader& art);
[[nodiscard]] ThemeWalls read_walls(const XmlElement& element, ArtReader& art);
[[nodiscard]] std::optional<PanelArt> read_panel(const XmlElement& element, ArtReader& art);
[[nodiscard]] FontFamily read_font(const XmlElement& element);

}  // namespace skewfall::game
