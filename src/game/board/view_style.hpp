#pragma once

#include <memory>
#include <utility>

#include <game/theme/theme.hpp>

namespace skewfall::game {

class ThemeArt;

/// What every view of a game shares: the theme's art, prepared once, and the player's display settings. Views notice
/// changes by themselves. The theme must outlive it.
class ViewStyle {
public:
    explicit ViewStyle(const Theme& theme) : projection{theme.cabinet}, theme_{theme} {}

    /// Call it after replacing the theme, with the new art if that is already prepared. Returns the old art.
    std::shared_ptr<ThemeArt> theme_changed(std::shared_ptr<ThemeArt> art = nullptr) {
        restyle();
        return std::exchange(art_, std::move(art));
    }
    /// Makes every view rebuild itself, as after a change to its mode's art.
    void restyle() { ++revision_; }

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] int revision() const { return revision_; }
    /// The reference lasts until the theme changes.
    [[nodiscard]] ThemeArt& art();

    /// How much of what is only for show to draw, from 0 to 1.
    [[nodiscard]] float show() const { return reduced_motion ? 0 : effects; }

    Cabinet projection;  ///< Lay games out with this, not the theme's. Any angle; a depth from 0 to 1.
    bool reduced_motion = false;
    float ghost_strength = 1;  ///< From 0, which hides the ghost, through 1, as the theme draws it, to 2.
    float grid_strength = 1;   ///< The same, for the well's grid.
    float effects = 1;         ///< The amount of debris, light and recoil, from 0 for none to 1 for all.
    int level = 1;             ///< Of the game that a view last followed. The backdrop changes with it.

private:
    const Theme& theme_;
    std::shared_ptr<ThemeArt> art_;
    int revision_ = 0;
};

}  // namespace skewfall::game
