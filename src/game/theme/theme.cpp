#include <utility>

#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

ClipId add_theme_clip(Scene& scene, detail::SceneArt& art, const ThemeClip& clip) {
    const auto in_scene = [&](const LooseClip& face) {
        SpriteClip result{.loops = face.loops};
        for (const auto& [sprite, duration] : face.frames) result.frames.push_back({art.add(scene, sprite), duration});
        return result;
    };
    const ClipId sides = clip.sides ? scene.add_clip(in_scene(*clip.sides)) : ClipId{};
    return scene.add_clip(in_scene(clip.front), sides);
}

Look look_of(const Theme& theme, std::string_view name, std::size_t index, std::optional<Color> color) {
    const std::string wanted = lower_case(name);
    for (const PieceLook& piece : theme.pieces)
        if (lower_case(piece.name) == wanted) return piece.look;

    if (theme.palette.empty()) abort_with("look_of: expected a theme with a palette");
    Look look = theme.generic;
    look.tint = look.accent = color.value_or(theme.palette[index % theme.palette.size()]);
    return look;
}

SceneLook add_look(Scene& scene, detail::SceneArt& art, const Look& look) {
    const ClipId idle = add_theme_clip(scene, art, look.idle);
    const ClipId shine = add_theme_clip(scene, art, look.shine);
    const ClipId clear = add_theme_clip(scene, art, look.clear);
    return {.clips = scene.add_clip_set({{"idle", idle}, {"shine", shine}, {"clear", clear}}),
            .idle = idle,
            .shine = shine,
            .clear = clear,
            .tint = look.tint,
            .accent = look.accent};
}

}  // namespace skewfall::game
