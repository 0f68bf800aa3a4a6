#pragma once

#include <string>

#include <game/ui/pen.hpp>

namespace skewfall::game {

/// A line of news that shows for a moment at the foot of the window.
struct Notice {
    std::string text;
    bool is_error = false;
    Milliseconds time{0};  ///< When it was posted.
};

void draw_notice(Painter& painter, const ThemeColors& colors, const Notice& notice, Milliseconds now);

}  // namespace skewfall::game
