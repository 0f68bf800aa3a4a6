#pragma once

#include <vector>

#include <game/board/view_style.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The game's name in the theme's blocks. Its letters drop into place, and then a shine crosses it now and again.
class Logo {
public:
    /// `style` must outlive the logo.
    explicit Logo(ViewStyle& style) : style_{style} { build(); }

    /// As large as fits in `rect`, at its left. `age` counts from when it was first seen.
    void draw(Painter& painter, const CanvasRect& rect, Milliseconds age);

private:
    struct LogoBlock {
        Entity block;
        glm::vec2 home;
        Milliseconds release;  ///< When it begins to fall.
        LookClips look;
    };

    void build();
    void drop(Milliseconds age);
    void shine();

    ViewStyle& style_;
    int revision_ = 0;  ///< Of `style_`, when the blocks were made.
    Scene scene_;
    std::vector<LogoBlock> blocks_;
    bool landed_ = false;
    Milliseconds next_shine_{1200};
};

}  // namespace skewfall::game
