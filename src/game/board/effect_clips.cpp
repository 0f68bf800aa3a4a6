#include <cmath>
#include <numbers>

#include <game/board/effect_clips.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// Slow enough to be safe for photosensitive players.
constexpr Milliseconds pulse_period{960};

/// A clip whose tint at each share of its time, from 0 to 1, is `tint_at`.
SpriteClip tween(TextureId texture, Milliseconds time, Loops loops, auto tint_at) {
    constexpr Milliseconds step{10};
    const auto last = time / step - 1;
    SpriteClip clip{.loops = loops};
    for (std::int64_t frame = 0; frame <= last; ++frame) {
        const float share = static_cast<float>(frame) / static_cast<float>(last);
        clip.frames.push_back({{.texture = texture, .tint = tint_at(share)}, step});
    }
    return clip;
}

ClipId add_tween(Art& art, TextureId texture, Milliseconds time, Loops loops, auto tint_at) {
    return art.add_clip(tween(texture, time, loops, tint_at));
}

/// What the walls show while their colour changes. A tint can only darken, so their art is made grey and light.
struct TintableWall {
    TextureId texture;
    Color color;  ///< The tint with which it looks most like `usual`.
    Sprite usual;
};

TintableWall add_tintable_wall(Art& art, const Theme& theme) {
    if (!theme.walls.clip) return {.color = theme.colors.wall, .usual = {.tint = theme.colors.wall}};
    const SharedSprite& first = theme.walls.clip->frames.front().payload;
    const Image stored = reduced(pixels_of(first), 192);
    const Image tile = turned_frame(stored, stored.rect(), first.turn);
    return {art.add_texture({Desaturator{tile}(tile), first.texture ? first.texture->filter : Filter::crisp}),
            accent_of(first).value_or(Color{176, 176, 176}), art.add(first)};
}

/// A block shows the first frame until the change reaches it, so that frame is the usual one.
ClipId add_wall_change(Art& art, const TintableWall& wall, Milliseconds time, auto tint_at) {
    SpriteClip clip = tween(wall.texture, time, 1, tint_at);
    clip.frames.front().payload = wall.usual;
    return art.add_clip(std::move(clip));
}

/// White, and solid at one end only.
TextureId add_fade(Art& art, bool solid_at_top) {
    constexpr int rows = 64;
    Image image{{2, rows}, Color{}};
    for (int y = 0; y < rows; ++y) {
        const float share = static_cast<float>(solid_at_top ? rows - 1 - y : y) / (rows - 1);
        image.at(0, y) = image.at(1, y) = faded({}, share * share);
    }
    return art.add_texture({std::move(image), Filter::linear});
}

/// From 1 to 0 and back.
float pulse(float share) { return 0.5f + 0.5f * std::cos(2 * std::numbers::pi_v<float> * share); }

}  // namespace

EffectClips add_effect_clips(Art& art, const Theme& theme) {
    const ThemeColors& colors = theme.colors;
    const TintableWall wall = add_tintable_wall(art, theme);
    const auto fading = [](float share) { return faded({}, (1 - share) * (1 - share)); };
    const auto glow = [&](float share) { return faded(colors.danger, 0.16f + 0.22f * pulse(share)); };
    const auto glitter = [&](float share) { return mix(colors.accent, colors.text, 0.7f * pulse(share)); };
    const auto alarm = [&](float share) { return mix(wall.color, colors.danger, 0.45f + 0.5f * pulse(share)); };
    const auto flash = [&](float share) {
        return mix(wall.color, colors.accent, std::min(share * 8, (1 - share) * 8 / 7));
    };
    const auto lost = [&](float share) {
        const Color dark = mix(wall.color, colors.background_edge, 0.45f);
        return share < 0.15f ? mix(wall.color, colors.danger, share / 0.15f)
                             : mix(dark, colors.danger, (1 - share) / 0.85f);
    };
    return {.flash = add_tween(art, {}, Milliseconds{180}, 1, fading),
            .streak = add_tween(art, add_fade(art, false), Milliseconds{300}, 1, fading),
            .glow = add_tween(art, add_fade(art, true), pulse_period, forever, glow),
            .glitter = add_tween(art, {}, Milliseconds{400}, forever, glitter),
            .wall = theme.walls.clip ? art.add(*theme.walls.clip)
                                     : art.add_clip({.frames = {{wall.usual}}, .loops = forever}),
            .wall_alarm = add_tween(art, wall.texture, pulse_period, forever, alarm),
            .wall_flash = add_wall_change(art, wall, Milliseconds{560}, flash),
            .wall_lost = add_wall_change(art, wall, Milliseconds{500}, lost)};
}

}  // namespace skewfall::game
