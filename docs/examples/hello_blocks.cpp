// A pyramid of blocks, with waves of light running down it.
#include <cstdio>

#include <skewfall/skewfall.hpp>

int main() try {
    using namespace skewfall;
    using namespace std::chrono_literals;

    SpriteClip flash{.loops = forever};  // Each frame is a tint here; it could be a part of a texture.
    for (int step = 0; step < 50; ++step)
        flash.frames.push_back({{.tint = mix({}, {110, 110, 190}, step / 49.0f)}, 30ms});

    Scene scene;
    const ClipId clip = scene.add_clip(flash);
    for (int y = 0; y < 7; ++y)
        for (int x = y; x < 13 - y; ++x)
            for (int z = y; z < 13 - y; ++z)
                scene.spawn({.position = {x, y, z},
                             .size = glm::vec3{0.9f},
                             .color = mix({40, 220, 255}, {255, 130, 170}, y / 6.0f),
                             .clip = clip,
                             .playback = {.delay = -150ms * y - 40ms * (13 - x)}});

    Window window{{.title = "Hello, blocks"}};
    Renderer renderer{window.gl_loader()};
    const Cabinet lit_from_above{.angle_degrees = 35, .shade_x = 0.6f, .shade_y = 1.3f};
    const View view{camera_framing(scene.bounds(), lit_from_above), lit_from_above};
    window.run([&](const Frame& frame) {
        scene.advance_to(frame.time);
        renderer.draw(scene, view, frame.size);
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
