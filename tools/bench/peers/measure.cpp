#include "measure.hpp"

#include <chrono>
#include <cstdio>
#include <stdexcept>

#include <GL/gl.h>
#include <png.h>

#include "scene.hpp"

namespace peers {
namespace {

constexpr int warm_up_ticks = 2;
constexpr int picture_tick = 7;

double milliseconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void save_png(const std::string& path) {
    constexpr int stride = target_width * 3;
    std::vector<std::uint8_t> rgb(std::size_t{stride} * target_height);
    glReadPixels(0, 0, target_width, target_height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = target_width,
                    .height = target_height,
                    .format = PNG_FORMAT_RGB,
                    .flags = PNG_IMAGE_FLAG_FAST};
    if (png_image_write_to_file(&image, path.c_str(), 0, rgb.data(), -stride, nullptr) == 0)
        throw std::runtime_error{"cannot write " + path};
}

}  // namespace

void measure(const Options& options, const std::function<void(int tick)>& draw_tick) {
    std::vector<double> submit_ms;
    std::vector<double> frame_ms;
    for (int tick = 0; tick < warm_up_ticks + options.frames; ++tick) {
        const auto start = std::chrono::steady_clock::now();
        draw_tick(tick);
        const double submitted = milliseconds_since(start);
        glFinish();
        if (tick < warm_up_ticks) continue;
        frame_ms.push_back(milliseconds_since(start));
        submit_ms.push_back(submitted);
    }
    if (!options.png.empty()) {
        draw_tick(picture_tick);
        save_png(options.png);
    }
    std::printf(R"({"peer":"%s","scene":"%s","culled":%s,"frames":%d,"frame_ms":%.4f,"submit_ms":%.4f,"renderer":"%s"})"
                "\n",
                options.peer.c_str(), options.scene.c_str(), options.culled ? "true" : "false", options.frames,
                median(frame_ms), median(submit_ms), reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

}  // namespace peers
