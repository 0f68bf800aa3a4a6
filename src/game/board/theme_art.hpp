#pragma once

#include <map>
#include <string>
#include <utility>

#include <skewfall/formats/detail/animation.hpp>

#include <game/board/effect_clips.hpp>

namespace skewfall::game {

/// The textures and clips of one theme, which the scenes of all views share. So the atlas is copied, filtered and
/// sent to the GPU once, however many games are begun.
class ThemeArt {
public:
    explicit ThemeArt(Theme theme);

    /// An empty scene in which every clip from here can be played.
    [[nodiscard]] Scene new_scene() const { return detail::scene_with_art_of(scene_); }

    /// What `look_of` gives.
    [[nodiscard]] const SceneLook& figure(const std::string& name, std::size_t index, std::optional<Color> color);
    [[nodiscard]] const SceneLook& ghost() const { return ghost_; }
    [[nodiscard]] const SceneLook& garbage() const { return garbage_; }
    [[nodiscard]] const EffectClips& effects() const { return effects_; }
    /// An animation from a mode's own file.
    [[nodiscard]] ClipId clip(const detail::Animation& animation) {
        return loose_art_.add(scene_, animation, animation.clip.loops);
    }

private:
    Theme theme_;
    Scene scene_;  ///< Has no blocks.
    detail::SceneArt loose_art_;
    SceneLook ghost_;
    SceneLook garbage_;
    EffectClips effects_;
    std::map<std::pair<std::string, std::uint32_t>, SceneLook> figures_;  ///< By name and tint.
};

}  // namespace skewfall::game
