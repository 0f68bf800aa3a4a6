#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/derived_clips.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

Color whitened(Color color, float share) { return mix(color, {255, 255, 255, color.a}, share); }

/// `sprite` showing `image`, mixed with white by the share that `light` gives for each place along its diagonal, from 0
/// to 1.
SharedSprite lit_picture(const SharedSprite& sprite, Image image, const std::function<float(float)>& light) {
    const auto diagonal = static_cast<float>(image.width() + image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.at(x, y) = whitened(image.at(x, y) * sprite.tint, light(static_cast<float>(x + y + 1) / diagonal));
    return {.texture = sprite_of(std::move(image), sprite.texture->filter).texture,
            .turn = sprite.turn,
            .glow = sprite.glow};
}

// Lit frames pass too quickly for more detail to be seen, and each takes time to prepare for the GPU.
constexpr int longest_lit_tile = 96;
constexpr int longest_lit_cell = 64;

SharedSprite lit(const SharedSprite& sprite, const std::function<float(float)>& light) {
    if (!sprite.texture) return {.tint = whitened(sprite.tint, light(0.5f))};
    return lit_picture(sprite, reduced(pixels_of(sprite), longest_lit_tile), light);
}

SharedClip pulse_of(const SharedClip& sheets) {
    const SharedSprite& first = sheets.frames.front().payload;
    const auto brightened = [&](float share) {
        return lit_picture(first, reduced_sheet(pixels_of(first), longest_lit_cell), [share](float) { return share; });
    };
    const SharedSprite faint = brightened(0.1f);
    return {.frames = {{faint, Milliseconds{60}}, {brightened(0.22f), Milliseconds{100}}, {faint, Milliseconds{80}}}};
}

SharedClip flare_and_fade(const SharedClip& idle) {
    const SharedSprite& first = idle.frames.front().payload;
    const SharedSprite flare = lit(first, [](float) { return 0.75f; });
    constexpr Milliseconds step{25};
    SharedClip clip{.frames = {{lit(first, [](float) { return 0.35f; }), step}}};
    constexpr int steps = 8;
    for (int left = steps; left >= 0; --left) {
        clip.frames.push_back({flare, step});
        clip.frames.back().payload.tint = faded(flare.tint, static_cast<float>(left) / steps);
    }
    return clip;
}

}  // namespace

SharedClip still_of(const SharedClip& idle) { return {.frames = {idle.frames.front()}}; }

ThemeClip shine_of(const ThemeClip& idle) {
    ThemeClip shine;
    if (idle.connected) {
        shine.connected = pulse_of(*idle.connected);
        shine.front = joined_clip(*shine.connected, 0);
        if (idle.sides) shine.sides = still_of(*idle.sides);
        return shine;
    }
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
        const float middle = (static_cast<float>(step) + 0.5f) / steps;
        const auto band = [middle](float place) { return 0.6f * std::max(1 - std::abs(place - middle) * 4, 0.0f); };
        shine.front.frames.push_back({lit(idle.front.frames.front().payload, band), Milliseconds{40}});
    }
    shine.sides = still_of(idle.sides.value_or(idle.front));
    return shine;
}

ThemeClip clear_of(const ThemeClip& idle) {
    const auto of_face = [](const std::optional<SharedClip>& face) {
        return face ? std::optional{flare_and_fade(*face)} : std::nullopt;
    };
    return {flare_and_fade(idle.front), of_face(idle.sides), of_face(idle.top)};
}

Look look_from_idle(const ThemeClip& idle) {
    return {{.idle = idle, .shine = shine_of(idle), .clear = clear_of(idle)}};
}

}  // namespace skewfall::game
