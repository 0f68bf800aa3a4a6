#include <skewfall/skewfall.hpp>

/// Whether a block that is drawn, saved and loaded again has its colour. It uses every module of the library.
bool draws_a_block() {
    using namespace skewfall;
    constexpr Color orange{255, 128, 0};
    constexpr PixelSize size{64, 64};

    Scene scene;
    scene.spawn({.color = orange});
    const Cabinet cabinet;
    const View view{camera_framing(scene.bounds(), cabinet), cabinet};

    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    const Offscreen target{size};
    renderer.draw(scene, view, size);
    save_png(read_pixels(size), "block.png");

    Profiler profiler;
    Overlay{profiler, renderer, {.mode = OverlayMode::compact}}.draw(size);

    return load_image("block.png").value().at(28, 36) == orange;
}
