#include <utility>

#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

Look look_of(const Theme& theme, std::string_view name, std::size_t index, std::optional<Color> color) {
    const std::string wanted = lower_case(name);
    for (const PieceLook& piece : theme.pieces)
        if (lower_case(piece.name) == wanted) return piece.look;

    if (theme.palette.empty()) abort_with("look_of: expected a theme with a palette");
    Look look = theme.generic;
    look.tint = look.accent = color.value_or(theme.palette[index % theme.palette.size()]);
    return look;
}

ClipId add_theme_clip(Art& art, const ThemeClip& clip) {
    const ClipId id = art.add(clip.front, clip.sides ? art.add(*clip.sides) : ClipId{});
    return clip.top ? art.add_faces(id, {.top = {art.add(*clip.top)}}) : id;
}

LookClips add_look(Art& art, const Look& look) {
    LookClips added{{}, {}, look.tint, look.accent};
    std::vector<NamedClip> named;
    named.reserve(roles.size());
    for (std::size_t role = 0; role < roles.size(); ++role)
        named.push_back({std::string{roles[role].name}, added[role] = add_theme_clip(art, look[role])});
    added.clips = art.add_clip_set(std::move(named));
    return added;
}

}  // namespace skewfall::game
