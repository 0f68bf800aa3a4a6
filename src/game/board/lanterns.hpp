#pragma once

#include <game/theme/theme.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// Glowing cubes that drift up from the city, at the sides of the window and clear of the game.
class Lanterns {
public:
    explicit Lanterns(const ThemeColors& colors);

    /// Where they are depends on the time alone.
    void draw(Painter& painter, Milliseconds now);

private:
    Scene scene_;
};

}  // namespace skewfall::game
