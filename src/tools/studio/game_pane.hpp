#pragma once

#include <memory>
#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <tools/preview/game_preview.hpp>
#include <tools/studio/shot.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// The studio's view of a theme on the game's screen, with controls for hearing its sounds. The sound device is not
/// opened until a sound is asked for.
class GamePane {
public:
    /// Takes a newer copy of the theme, which is null for a file that has none.
    void set_theme(std::shared_ptr<const game::Theme> theme);
    /// Forces the next `show` to redraw.
    void forget_picture() { shown_.reset(); }

    /// Draws into `area` of the bound framebuffer at once. Throws Error if the GPU cannot hold the theme's art.
    DrawStats show(const Area& area, game::Painter& painter, Milliseconds time, bool smooth);
    /// The picture that `show` has just drawn.
    [[nodiscard]] std::optional<Shot> shot() const;
    /// Adds its widgets to the current panel.
    void sound_controls();

private:
    /// Everything that the picture depends on, except the theme.
    struct Shown {
        PixelSize size;
        Milliseconds time;
        bool smooth;

        bool operator==(const Shown&) const = default;
    };

    game::Sounds& opened_sounds();
    void cue_buttons();

    std::shared_ptr<const game::Theme> theme_;
    std::optional<preview::GamePreview> preview_;  ///< Made when it is first shown.
    std::optional<Offscreen> target_;
    std::optional<Shown> shown_;
    std::optional<game::Sounds> sounds_;
    bool hears_game_ = false;
    bool hears_music_ = false;
};

}  // namespace skewfall::studio
