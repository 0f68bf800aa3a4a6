#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

#include <skewfall/audio/sound.hpp>

#include <game/theme/cue.hpp>

namespace skewfall {
class XmlElement;
}

namespace skewfall::game {

struct ThemeSound {
    Sound sound;  ///< With none, the game's own effect or music.
    float volume = 1;
};

/// When a layer joins the music.
enum class LayerRole : std::uint8_t { play, fast, faster, danger };

/// As a theme names them, in the order of `LayerRole`.
inline constexpr auto layer_names = std::to_array<std::string_view>({"play", "fast", "faster", "danger"});

struct ThemeMusic {
    ThemeSound base;                                    ///< Always heard. Its volume applies to the layers too.
    std::array<ThemeSound, layer_names.size()> layers;  ///< By `LayerRole`. One with no sound is left out.
    std::chrono::microseconds loop_start{0};            ///< Where the music goes on from, each time that it ends.
};

struct SoundSet {
    std::array<ThemeSound, cue_names.size()> effects;  ///< By `Cue`.
    ThemeMusic music;
};

/// Reads the `<Sound>` and `<Music>` children of a theme, and checks the files that they name.
[[nodiscard]] SoundSet read_sound_set(const XmlElement& theme);

}  // namespace skewfall::game
