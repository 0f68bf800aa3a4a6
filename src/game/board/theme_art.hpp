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
    ThemeArt(const ThemeArt&) = delete;
    ThemeArt& operator=(const ThemeArt&) = delete;

    /// An empty scene in which every clip from here can be played.
    [[nodiscard]] Scene new_scene() const { return Scene{art_}; }

    // The clips for a block with `joins`.
    /// Those of the look that `look_of` returns.
    [[nodiscard]] LookClips figure(const std::string& name, std::size_t index, std::optional<Color> color,
                                   rules::Joins joins = 0);
    [[nodiscard]] const LookClips& ghost(rules::Joins joins = 0) { return clips_of(theme_.ghost, joins); }
    [[nodiscard]] const LookClips& garbage(rules::Joins joins = 0) { return clips_of(theme_.garbage, joins); }
    /// Whether any of the theme's art depends on a block's joins.
    [[nodiscard]] bool is_connected() const { return connected_; }

    [[nodiscard]] const ThemeColors& colors() const { return theme_.colors; }
    [[nodiscard]] const EffectClips& effects() const { return effects_; }
    /// For the clips of a mode's own file.
    [[nodiscard]] Art& art() { return art_; }

private:
    /// `look` must be one of `theme_`.
    const LookClips& clips_of(const Look& look, rules::Joins joins);

    Theme theme_;
    Art art_;
    bool connected_;
    EffectClips effects_;
    std::map<std::pair<const Look*, rules::Joins>, LookClips> looks_;
};

}  // namespace skewfall::game
