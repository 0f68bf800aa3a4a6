#include <algorithm>
#include <cmath>

#include <game/board/lanterns.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {
namespace {

/// The scene's unit is the window's height.
struct Lantern {
    float across = 0;  ///< From -1 at the window's left edge to 1 at its right.
    float edge = 0;
    Milliseconds period{0};  ///< Of one ascent.
    Milliseconds head_start{0};
};

constexpr int lantern_count = 14;
constexpr Cabinet lantern_projection{.depth_scale = 0.35f, .shade_x = 0.74f, .shade_y = 1.45f};

/// One ascent: it is lit, flickers, and dies away.
SpriteClip ascent_clip(Color color, Milliseconds period) {
    constexpr int frames = 200;
    SpriteClip clip{.loops = forever};
    for (int frame = 0; frame < frames; ++frame) {
        const float share = static_cast<float>(frame) / frames;
        const float flicker = 0.92f + 0.08f * std::sin(share * 90);
        clip.frames.push_back(
            {{.tint = faded(color, std::min({share * 12, (1 - share) * 6, 0.92f}) * flicker)}, period / frames});
    }
    return clip;
}

}  // namespace

Lanterns::Lanterns(const ThemeColors& colors) {
    rules::Random random{5};
    const auto share = [&] { return static_cast<float>(random.below(1024)) / 1024; };
    for (int index = 0; index < lantern_count; ++index) {
        const float nearness = share();
        const Milliseconds period = std::chrono::seconds{std::lround(64 - 30 * nearness)};
        const Lantern lantern{.across = (0.6f + 0.37f * share()) * (index % 2 == 0 ? 1.0f : -1.0f),
                              .edge = 0.005f + 0.006f * nearness,
                              .period = period,
                              .head_start = period * index / lantern_count};
        const Color color = mix(colors.accent, colors.danger, 0.35f * share());
        scene_.add(scene_.spawn({.size = glm::vec3{lantern.edge},
                                 .clip = scene_.add_clip(ascent_clip(color, period)),
                                 .playback = {.delay = -lantern.head_start}}),
                   lantern);
    }
}

void Lanterns::draw(Painter& painter, Milliseconds now) {
    const CanvasRect area = painter.area();
    if (painter.size().empty()) return;
    scene_.advance_to(now);
    for (const auto& [block, lantern] : scene_.with<Lantern>()) {
        const float risen = Seconds{(now + lantern.head_start) % lantern.period} / Seconds{lantern.period};
        const float sway = 0.014f * std::sin(risen * 15 + lantern.across * 40);
        scene_.move_to(block, {lantern.across * area.width / area.height / 2 + sway, 0.12f + 0.78f * risen, 0});
        scene_.set_size(block, glm::vec3{lantern.edge * (1 - 0.7f * risen)});
    }
    painter.draw(scene_, pixel_camera(painter.size(), {area.width / 2, area.height}, area.height), lantern_projection);
}

}  // namespace skewfall::game
