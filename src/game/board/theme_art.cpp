#include <bit>

#include <game/board/theme_art.hpp>
#include <game/board/view_style.hpp>

namespace skewfall::game {

ThemeArt& ViewStyle::art() {
    if (!art_) art_ = std::make_shared<ThemeArt>(theme_);
    return *art_;
}

ThemeArt::ThemeArt(Theme theme)
    : theme_{std::move(theme)},
      ghost_{add_look(art_, theme_.ghost)},
      garbage_{add_look(art_, theme_.garbage)},
      effects_{add_effect_clips(art_, theme_)} {
    // All frames are added now, since a later one would make the renderer repack its atlas.
    static_cast<void>(add_look(art_, theme_.generic));
    for (const PieceLook& piece : theme_.pieces) static_cast<void>(figure(piece.name, 0, std::nullopt));
}

const LookClips& ThemeArt::figure(const std::string& name, std::size_t index, std::optional<Color> color) {
    const Look look = look_of(theme_, name, index, color);
    const auto [entry, is_new] = figures_.try_emplace({name, std::bit_cast<std::uint32_t>(look.tint)});
    if (is_new) entry->second = add_look(art_, look);
    return entry->second;
}

}  // namespace skewfall::game
