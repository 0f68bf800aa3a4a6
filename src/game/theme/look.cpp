#include <string>
#include <utility>
#include <vector>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/look.hpp>

namespace skewfall::game {

bool Look::is_connected() const {
    return idle.connected || shine.connected || clear.connected || (locked && locked->connected) ||
           (ghost && ghost->connected);
}

void LookClips::take_colors(const Look& look) {
    tint = look.tint;
    accent = look.accent;
    locked_tint = look.tints_locked ? look.tint : Color{};
}

ClipId add_theme_clip(Art& art, const ThemeClip& clip, rules::Joins joins) {
    const auto front_with = [&](rules::Joins kept) {
        return clip.connected && kept != 0 ? joined_clip(*clip.connected, kept) : clip.front;
    };
    if (clip.connected && joins != 0 && !clip.sides) {
        // Each side is a strip along the piece's edge, so it joins only in that direction.
        const ClipId id = art.add(front_with(joins), art.add(front_with(joins & rules::join::vertical)));
        const ClipId across = art.add(front_with(joins & rules::join::horizontal));
        return art.add_faces(id, {.top = {clip.top ? art.add(*clip.top) : across}, .bottom = {across}});
    }
    const ClipId id = art.add(front_with(joins), clip.sides ? art.add(*clip.sides) : ClipId{});
    return clip.top ? art.add_faces(id, {.top = {art.add(*clip.top)}}) : id;
}

LookClips add_look(Art& art, const Look& look, rules::Joins joins) {
    LookClips added;
    added.take_colors(look);
    std::vector<NamedClip> named;
    named.reserve(roles.size());
    for (std::size_t role = 0; role < roles.size(); ++role)
        named.push_back({std::string{roles[role].name}, added[role] = add_theme_clip(art, look[role], joins)});
    added.clips = art.add_clip_set(std::move(named));
    added.locked = look.locked ? add_theme_clip(art, *look.locked, joins) : added.idle;
    if (look.ghost) added.ghost = add_theme_clip(art, *look.ghost, joins);
    return added;
}

TintedClip ghost_of(const LookClips& look, const LookClips& shared) {
    return look.ghost ? TintedClip{look.ghost} : TintedClip{shared.idle, shared.tint * look.accent};
}

}  // namespace skewfall::game
