// A host that links neither GLFW nor OpenAL, and has an stb_image of its own.
#include <cstdlib>

#include <skewfall/skewfall.hpp>

extern "C" void stbi_image_free(void* /*pixels*/) { std::abort(); }

int main() {
    using namespace skewfall;
    const Image image{{2, 2}, {255, 128, 0}};
    save_png(image, "swatch.png");
    if (load_image("swatch.png").value() != image) return 1;

    // With no context the renderer refuses to start, which shows that it was linked.
    try {
        const Renderer renderer{[](const char* /*name*/) -> void (*)() { return nullptr; }};
    } catch (const Error&) {
        return 0;
    }
    return 1;
}
