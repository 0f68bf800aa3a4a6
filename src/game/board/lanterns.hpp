#pragma once

#include <game/theme/theme.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// Glowing cubes that drift up from the city, at the sides of the window and clear of the game.
class Lanterns {
public:
    explicit Lanterns(const ThemeColors& colors);

    /// Their positions depend only on the time.
    void draw(Painter& painter, Milliseconds now);

private:
    Scene scene_;
};

}  // namespace skewfall::game
