#pragma once

#include <array>
#include <filesystem>

#include <game/rules/game.hpp>
#include <game/theme/sound_set.hpp>

namespace skewfall::game {

/// How much of each layer of the music is heard, from 0 to 1, by `LayerRole`.
using LayerShares = std::array<float, layer_names.size()>;

/// The layers that suit the game's speed and danger. A game that has ended has none.
[[nodiscard]] LayerShares layers_for(const rules::Game& game);

/// The music that tools/art/music.py writes into `folder`. A file that cannot be read is left out.
[[nodiscard]] ThemeMusic load_own_music(const std::filesystem::path& folder);

}  // namespace skewfall::game
