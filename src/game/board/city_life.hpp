#pragma once

#include <game/board/daylight.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// Where the city is drawn in a window.
struct CityFrame {
    explicit CityFrame(const CanvasRect& window);

    /// The pixel at which a point of the city's scene is drawn.
    [[nodiscard]] glm::vec2 pixel_of(glm::vec3 point) const;

    CanvasRect area;
    float step;   ///< Half the width of a block, in pixels.
    float scale;  ///< The pixels in a unit.
    glm::vec2 origin;
};

/// The stars, and the moon or the sun.
void draw_city_sky(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors);

/// A dark mist over the middle of the city, so that it is quiet behind the board and the text beside it.
void draw_city_mist(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors);

/// What moves over the city's picture: twinkles, birds, ripples, the windmill's sails and the lighthouse's beam. They
/// are a few small shapes, so they cost little to draw in every frame.
void draw_city_life(Canvas& canvas, const CityFrame& frame, const Daylight& daylight, const ThemeColors& colors,
                    Milliseconds now);

}  // namespace skewfall::game
