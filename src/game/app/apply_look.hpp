#pragma once

#include <game/board/view_style.hpp>
#include <game/storage/settings.hpp>

namespace skewfall::game {

/// Gives `style` the player's settings for how a game is drawn.
inline void apply_look(const Settings& settings, ViewStyle& style) {
    style.projection = settings.projection(style.theme().cabinet);
    style.reduced_motion = settings.reduced_motion;
    style.ghost_strength = static_cast<float>(settings.ghost_percent) / 100;
    style.grid_strength = static_cast<float>(settings.grid_percent) / 100;
    style.effects = static_cast<float>(settings.visual_effects_percent) / 100;
}

}  // namespace skewfall::game
