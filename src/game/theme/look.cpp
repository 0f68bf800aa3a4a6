#include <string>
#include <utility>
#include <vector>

#include <game/theme/look.hpp>

namespace skewfall::game {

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
