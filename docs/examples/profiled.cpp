// Hills under the profiler's overlay, with a stutter to find: every three seconds they are all built anew.
#include <cmath>
#include <cstdio>

#include <skewfall/skewfall.hpp>

using namespace skewfall;

namespace {

Scene hills(float phase) {
    const Scope scope{"build hills"};
    Scene scene;
    for (int x = 0; x < 48; ++x) {
        for (int z = 0; z < 48; ++z) {
            const float top = 14 + 6 * std::sin(x / 9.0f + phase) + 6 * std::cos(z / 13.0f + x / 31.0f);
            for (int y = -200; y < top; ++y)
                scene.spawn({.position = {x, y, z}, .color = mix({50, 70, 200}, {110, 250, 190}, y / 26.0f)});
        }
    }
    return scene;
}

}  // namespace

int main() try {
    Window window{{.title = "Profiled: press F3"}};
    Renderer renderer{window.gl_loader()};
    Profiler profiler;
    Overlay overlay{profiler, renderer, {.mode = OverlayMode::full}};

    Scene scene = hills(0);
    const Cabinet cabinet{.shade_x = 0.6f, .shade_y = 1.3f};
    const View view{camera_framing({{-20, 0, 0}, {68, 30, 48}}, cabinet), cabinet};
    Milliseconds built{0};

    const auto draw = [&](const Frame& frame) {
        profiler.begin_frame(frame.refresh_period, key_press_age(frame));
        if (frame.time - built > Milliseconds{3000}) {
            built = frame.time;
            scene = hills(Seconds{built}.count());
        }
        scene.advance_to(frame.time);
        profiler.count(renderer.draw(scene, view, frame.size));
        overlay.draw(frame);
    };
    window.run(draw, [&] { profiler.end_frame(); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
