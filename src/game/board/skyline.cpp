#include <algorithm>
#include <array>

#include <game/board/skyline.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {
namespace {

/// One row of towers.
struct District {
    int z;
    int lowest;       ///< Towers at the sides are at least this tall...
    int tallest;      ///< ...and less than this.
    float nearness;   ///< From 0 to 1.
    float lamplight;  ///< How much its lit windows stand out.
};

constexpr std::array districts{District{-8, 15, 28, 0.1f, 0.22f}, District{-4, 9, 18, 0.55f, 0.38f},
                               District{0, 3, 9, 1, 0.55f}};

struct Facade {
    ClipId blank;
    ClipId dark;
    ClipId warm;
    ClipId cool;
};

ClipId add_window(Scene& scene, Color wall, Color unlit, Color lit, ClipId sides) {
    constexpr int side = 16;
    Image image{{2 * side, side}, wall};
    for (int y = 5; y < 12; ++y) {
        for (int x = 6; x < 10; ++x) {
            image.at(x, y) = lit;
            image.at(side + x, y) = unlit;
        }
    }
    const TextureId texture = scene.add_texture({std::move(image), Filter::crisp});
    return scene.add_clip({.frames = {{{texture, TexelRect{0, 0, side, side}}, Milliseconds{40'000}},
                                      {{texture, TexelRect{side, 0, side, side}}, Milliseconds{20'000}}},
                           .loops = forever},
                          sides);
}

Facade add_facade(Scene& scene, const ThemeColors& colors, const District& district) {
    Color wall = mix(colors.backdrop_far, colors.backdrop_near, district.nearness);
    wall.a = 255;
    const Color unlit = mix(wall, colors.background_edge, 0.25f);
    const ClipId blank = scene.add_clip({.frames = {{{.tint = wall}}}});
    return {.blank = blank,
            .dark = add_window(scene, wall, unlit, unlit, blank),
            .warm = add_window(scene, wall, unlit, mix(wall, colors.accent, district.lamplight), blank),
            .cool = add_window(scene, wall, unlit, mix(wall, colors.dim_text, district.lamplight), blank)};
}

/// A storey darkens with its distance below the roof, as if the light came from the sky.
Color storey_shade(int below_roof) {
    const auto level = static_cast<std::uint8_t>(255 - std::min(below_roof, 14) * 5);
    return {level, level, level};
}

void add_tower(Scene& scene, rules::Random& random, const Facade& facade, glm::ivec3 foot, glm::ivec2 size) {
    const ClipId lit = random.below(3) == 0 ? facade.cool : facade.warm;
    const bool stepped = size.x > 2 && random.below(2) == 0;
    for (int y = 0; y < size.y; ++y) {
        const int below_roof = size.y - 1 - y;
        const int inset = stepped && below_roof < 2 ? 1 : 0;
        for (int x = inset; x < size.x - inset; ++x) {
            Block block{.position = foot + glm::ivec3{x, y, 0}, .color = storey_shade(below_roof), .clip = facade.dark};
            // The lowest storeys stay dark behind the control hints.
            if (y > 2 && random.below(4) == 0) {
                block.clip = lit;
                block.playback.delay = Milliseconds{-1000} * static_cast<int>(random.below(60));
            }
            scene.spawn(block);
            scene.spawn({.position = block.position - glm::vec3{0, 0, 1}, .color = block.color, .clip = facade.blank});
        }
    }
}

}  // namespace

Scene build_skyline(const ThemeColors& colors) {
    Scene scene;
    rules::Random random{11};
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random.below(static_cast<std::uint64_t>(high - low)));
    };
    for (const District& district : districts) {
        const Facade facade = add_facade(scene, colors, district);
        for (int x = -skyline_reach; x < skyline_reach;) {
            const int width = between(3, 7);
            const int percent = std::clamp(std::abs(x + width / 2) * 3, 30, 100);
            const int height = std::max(between(district.lowest, district.tallest) * percent / 100, 4);
            // Depth lifts a far district in the picture, so it stands lower.
            add_tower(scene, random, facade, {x, district.z / 4, district.z}, {width, height});
            x += width + between(0, 2);
        }
    }
    return scene;
}

}  // namespace skewfall::game
