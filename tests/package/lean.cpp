// A host that links neither GLFW nor OpenAL, and has an stb_image of its own.
#include <cstdlib>

#include <skewfall/skewfall.hpp>

extern "C" void stbi_image_free(void* /*pixels*/) { std::abort(); }

/// Calling it would take a window. That it links is what matters here.
void draw(skewfall::GlLoader loader, const skewfall::SceneFile& file) {
    skewfall::Renderer{loader}.draw(file.scene, file.view, {64, 64});
}

int main() {
    using namespace skewfall;
    const Image image{{2, 2}, {255, 128, 0}};
    save_png(image, "swatch.png");
    return load_image("swatch.png").value() == image ? 0 : 1;
}
