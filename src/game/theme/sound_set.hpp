#pragma once

#include <array>
#include <chrono>

#include <skewfall/audio/sound.hpp>

#include <game/theme/cue.hpp>

namespace skewfall {
class XmlElement;
}

namespace skewfall::game {

struct ThemeSound {
    Sound sound;  ///< With none, the game's own effect, or no music.
    float volume = 1;
};

struct SoundSet {
    std::array<ThemeSound, cue_names.size()> effects;  ///< By `Cue`.
    ThemeSound music;
    std::chrono::microseconds loop_start{0};  ///< Where the music goes on from, each time that it ends.
};

/// Reads the `<Sound>` and `<Music>` children of a theme, and checks the files that they name.
[[nodiscard]] SoundSet read_sound_set(const XmlElement& theme);

}  // namespace skewfall::game
