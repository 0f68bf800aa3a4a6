// Blocks rain down, and pop as they land or are clicked. Space changes the projection, and Esc quits.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>

#include <skewfall/skewfall.hpp>

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

struct Fall {
    float speed = 0;  ///< Units a second.
};

/// Four frames side by side, in which a ring of light spreads from the middle.
Image paint_sheet() {
    Image sheet{{32, 8}};
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 32; ++x) {
            const int ring = std::max(std::abs(x % 8 * 2 - 7), std::abs(y * 2 - 7)) / 2;
            sheet.at(x, y) = ring == x / 8 ? Color{} : Color{200, 200, 215};
        }
    }
    return sheet;
}

ClipSetId add_art(Scene& scene) {
    const TextureId sheet = scene.add_texture({paint_sheet()});
    SpriteClip idle{.loops = forever};
    for (int frame = 0; frame < 4; ++frame) idle.frames.push_back({{sheet, TexelRect{8 * frame, 0, 8, 8}}, 150ms});

    SpriteClip pop;
    for (int step = 0; step < 8; ++step) pop.frames.push_back({{.tint = faded({}, 1 - step / 8.0f)}, 40ms});

    return scene.add_clip_set({{"idle", scene.add_clip(idle)}, {"pop", scene.add_clip(pop)}});
}

void add_drop(Scene& scene, ClipSetId clips, std::mt19937& random) {
    const auto between = [&](float low, float high) { return std::uniform_real_distribution{low, high}(random); };
    const Color color = mix({60, 220, 255}, {255, 120, 180}, between(0, 1));
    const Entity drop = scene.spawn({.position = {between(-7, 7), 16, between(-7, 7)}, .color = color, .clips = clips});
    scene.add(drop, Fall{between(2, 5)});
}

void apply_fall(Scene& scene, Seconds step) {
    for (const auto& [drop, fall] : scene.with<Fall>()) {
        scene.move_by(drop, {0, -fall.speed * step.count(), 0});
        if (scene.position(drop).y > 0) continue;
        scene.play(drop, "pop");
        scene.remove<Fall>(drop);
    }
}

void pop_at(Scene& scene, const View& view, PixelSize size, PixelPoint pointer) {
    const std::optional<Pick> hit = pick(scene, view, to_user(view.camera, size, pointer));
    if (hit && scene.find<Fall>(hit->block) != nullptr) scene.play(hit->block, "pop");
}

View view_number(std::size_t number) {
    const std::array<Projection, 3> projections{Cabinet{.angle_degrees = 35, .shade_y = 1.2f},
                                                Perspective{.field_of_view_degrees = 60, .shade_y = 1.2f},
                                                Isometric{.shade_y = 1.2f}};
    const Projection& projection = projections[number % projections.size()];
    return {.camera = camera_framing({{-8, -2, -8}, {8, 12, 8}}, projection),
            .projection = projection,
            .faces = {.edges = Edges::bevelled}};
}

}  // namespace

int main() try {
    Scene scene;
    const ClipSetId clips = add_art(scene);
    for (int x = -8; x <= 8; ++x)
        for (int z = -8; z <= 8; ++z) scene.spawn({.position = {x, -1, z}, .color = {62, 66, 120}});

    std::mt19937 random{std::random_device{}()};
    Milliseconds next_drop{0};
    std::size_t views = 0;

    Window window{{.title = "Rain"}};
    Renderer renderer{window.gl_loader()};
    window.run([&](const Frame& frame) {
        for (const auto& [time, event] : frame.events) {
            if (event == WindowEvent{KeyChanged{Key::escape, true}}) window.close();
            if (event == WindowEvent{KeyChanged{Key::space, true}}) ++views;
            if (const auto* click = std::get_if<ButtonChanged>(&event); click != nullptr && click->pressed)
                pop_at(scene, view_number(views), frame.size, click->position);
        }
        apply_fall(scene, frame.time - scene.time());
        for (; next_drop < frame.time; next_drop += 120ms) add_drop(scene, clips, random);

        scene.advance_to(frame.time);
        for (const AnimationFinished& finish : scene.finished()) scene.destroy(finish.block);

        renderer.draw(scene, view_number(views), frame.size);
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
