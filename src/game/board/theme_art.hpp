#pragma once

#include <map>
#include <string>
#include <utility>

#include <skewfall/scene/art.hpp>

#include <game/board/effect_clips.hpp>

namespace skewfall::game {

/// The textures and clips of one theme, which the scenes of all views share. So the atlas is copied, filtered and
/// sent to the GPU once, however many games are begun.
class ThemeArt {
public:
    explicit ThemeArt(Theme theme);

    /// An empty scene in which every clip from here can be played.
    [[nodiscard]] Scene new_scene() const { return Scene{art_}; }

    /// The clips of the look that `look_of` returns.
    [[nodiscard]] const LookClips& figure(const std::string& name, std::size_t index, std::optional<Color> color);
    [[nodiscard]] const LookClips& ghost() const { return ghost_; }
    [[nodiscard]] const LookClips& garbage() const { return garbage_; }
    [[nodiscard]] const EffectClips& effects() const { return effects_; }
    /// For the clips of a mode's own file.
    [[nodiscard]] Art& art() { return art_; }

private:
    Theme theme_;
    Art art_;
    LookClips ghost_;
    LookClips garbage_;
    EffectClips effects_;
    std::map<std::pair<std::string, std::uint32_t>, LookClips> figures_;  ///< By name and tint.
};

}  // namespace skewfall::game
