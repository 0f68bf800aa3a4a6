#include <algorithm>

#include <support/words.hpp>

#include <game/board/theme_art.hpp>
#include <game/board/view_style.hpp>
#include <game/rules/tetrominoes.hpp>

namespace skewfall::game {

ThemeArt& ViewStyle::art() {
    if (!art_) art_ = std::make_shared<ThemeArt>(theme_);
    return *art_;
}

ThemeArt::ThemeArt(Theme theme)
    : theme_{std::move(theme)},
      connected_{theme_.generic.is_connected() || theme_.ghost.is_connected() || theme_.garbage.is_connected() ||
                 std::ranges::any_of(theme_.pieces, &Look::is_connected, &PieceLook::look)},
      effects_{add_effect_clips(art_, theme_)} {
    // The frames of the usual modes are added now, since a later one would make the renderer repack its atlas.
    for (const Look* const look : {&theme_.ghost, &theme_.garbage, &theme_.generic}) clips_of(*look, 0);
    for (const PieceLook& piece : theme_.pieces) clips_of(piece.look, 0);
    if (!connected_) return;
    for (const rules::Figure& tetromino : rules::tetrominoes()) {
        for (const rules::Joins joins : rules::possible_joins(tetromino)) {
            static_cast<void>(figure(tetromino.name, 0, std::nullopt, joins));
            clips_of(theme_.ghost, joins);
            clips_of(theme_.garbage, joins);
        }
    }
}

LookClips ThemeArt::figure(const std::string& name, std::size_t index, std::optional<Color> color, rules::Joins joins) {
    const auto named = std::ranges::find_if(theme_.pieces, [wanted = lower_case(name)](const PieceLook& piece) {
        return lower_case(piece.name) == wanted;
    });
    if (named != theme_.pieces.end()) return clips_of(named->look, joins);
    LookClips clips = clips_of(theme_.generic, joins);
    clips.take_colors(look_of(theme_, name, index, color));
    return clips;
}

const LookClips& ThemeArt::clips_of(const Look& look, rules::Joins joins) {
    if (!look.is_connected()) joins = 0;
    const auto [entry, is_new] = looks_.try_emplace({&look, joins});
    if (is_new) entry->second = add_look(art_, look, joins);
    return entry->second;
}

}  // namespace skewfall::game
