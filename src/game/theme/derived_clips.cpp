#include <algorithm>
#include <cmath>

#include <game/theme/derived_clips.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// `sprite` mixed with white, by the share that `light` gives for each place along its diagonal, from 0 to 1.
SharedSprite lit(const SharedSprite& sprite, const std::function<float(float)>& light) {
    const auto whiten = [](Color color, float share) { return mix(color, {255, 255, 255, color.a}, share); };
    if (!sprite.texture) return {.tint = whiten(sprite.tint, light(0.5f))};

    // These frames pass too quickly for more detail to be seen, and each takes time to prepare for the GPU.
    constexpr int longest = 96;
    Image image = reduced(pixels_of(sprite), longest);
    const auto diagonal = static_cast<float>(image.width() + image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.at(x, y) = whiten(image.at(x, y) * sprite.tint, light(static_cast<float>(x + y + 1) / diagonal));
    return sprite_of(std::move(image), sprite.texture->filter);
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
    constexpr int steps = 6;
    ThemeClip shine;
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
