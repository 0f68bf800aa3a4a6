#pragma once

#include <array>
#include <memory>

#include <skewfall/audio/detail/sound_file.hpp>

#include <game/theme/cue.hpp>

namespace skewfall {
class XmlElement;
}

namespace skewfall::game {

struct ThemeSound {
    std::shared_ptr<const detail::SoundFile> file;  ///< With none, the game's own effect, or no music.
    float volume = 1;

    /// By what is heard, so that music plays on when its theme is reloaded.
    bool operator==(const ThemeSound& other) const {
        return volume == other.volume && (file == other.file || (file && other.file && *file == *other.file));
    }
};

/// What a theme says about sound.
struct SoundSet {
    std::array<ThemeSound, cue_names.size()> effects;  ///< By `Cue`.
    ThemeSound music;

    bool operator==(const SoundSet&) const = default;
};

/// Reads the `<Sound>` and `<Music>` children of a theme, and checks the files that they name.
[[nodiscard]] SoundSet read_sound_set(const XmlElement& theme);

}  // namespace skewfall::game
