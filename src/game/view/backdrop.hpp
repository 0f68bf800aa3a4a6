#pragma once

#include <game/theme.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// What lies behind every screen: a night sky over a city of blocks. It covers the whole window.
class Backdrop {
public:
    /// `theme` must outlive it.
    explicit Backdrop(const Theme& theme);

    void draw(Painter& painter, Milliseconds now);

private:
    const Theme& theme_;
    Scene city_;
};

}  // namespace skewfall::game
