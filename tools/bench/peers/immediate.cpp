#include <stdexcept>

#include <GLFW/glfw3.h>

#include "peers.hpp"

namespace peers {

void run_immediate(const Options& options, const Scene& scene) {
    GLFWwindow* window = glfwInit() == GLFW_TRUE
                             ? glfwCreateWindow(target_width, target_height, "immediate", nullptr, nullptr)
                             : nullptr;
    if (window == nullptr) throw std::runtime_error{"cannot open a GLFW window"};
    glfwMakeContextCurrent(window);
    GLuint atlas = 0;
    glGenTextures(1, &atlas);
    glBindTexture(GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_width, atlas_height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 make_atlas().data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, target_width, target_height, 0, -1, 1);
    glClearColor(background[0] / 255.0f, background[1] / 255.0f, background[2] / 255.0f, 1);

    measure(options, [&](int tick) {
        glClear(GL_COLOR_BUFFER_BIT);
        scene.for_each_block(tick, [&](const Block& block, Point origin) {
            glBindTexture(GL_TEXTURE_2D, atlas);
            glBegin(GL_QUADS);
            scene.for_each_corner(block, origin, tick, [](Point at, Point texel, std::uint8_t shade) {
                glColor3ub(shade, shade, shade);
                glTexCoord2f(texel.x / atlas_width, texel.y / atlas_height);
                glVertex2f(at.x, at.y);
            });
            glEnd();
        });
    });
    glfwTerminate();
}

}  // namespace peers
