#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <system_error>

#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/text.hpp>
#include <skewfall/formats/file_log.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

constexpr PixelSize usual_render_size{1280, 720};
constexpr std::int64_t latest_render_time = 1'000'000'000'000'000;

struct RenderOptions {
    std::filesystem::path file;
    std::filesystem::path output;
    std::optional<PixelSize> size;
    std::optional<std::int64_t> time;
};

void protect_sources(const FileLog& log, const std::filesystem::path& output) {
    std::error_code missing;
    for (const std::filesystem::path& source : log.files())
        if (std::filesystem::equivalent(source, output, missing))
            throw Error{{.file = output,
                         .message = "this is an input of the scene, and will not be overwritten",
                         .remedy = "give -o another name"}};
}

Image draw_headless(const SceneFile& loaded, PixelSize size) {
    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    const Offscreen target{size};
    renderer.draw(loaded.scene, loaded.view, size);
    return read_pixels(size);
}

int render_to_file(const RenderOptions& options) {
    const FileLog log;
    SceneFile loaded = reported(load_scene(options.file));
    protect_sources(log, options.output);
    if (!detail::same_word(detail::utf8_of(options.output.extension()), ".png")) {
        report(std::array{Diagnostic{
            .file = options.output, .message = "render writes PNG", .remedy = "give -o a name that ends in .png"}});
        return exit_usage;
    }
    loaded.scene.advance_to(Milliseconds{options.time.value_or(0)});
    save_png(draw_headless(loaded, options.size.value_or(usual_render_size)), options.output);
    return exit_success;
}

}  // namespace

Command render_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<RenderOptions>();
        arguments.file("file", options->file, "The scene to draw");
        arguments.file("-o,--output", options->output, "The PNG to write");
        arguments.size("--size", options->size, "The picture's size in pixels (default 1280x720)");
        arguments.number("--time", options->time, {-latest_render_time, latest_render_time}, "MS",
                         "The moment to draw, in milliseconds (default 0)");
        arguments.require("file");
        arguments.require("--output");
        return [options] { return render_to_file(*options); };
    };
    return {.name = "render",
            .summary = "Draw a scene to a PNG file, with no window",
            .example = "skewfall render data/scenes/island.xml -o island.png --size 1920x1080 --time 250",
            .declare = declare};
}

}  // namespace skewfall::cli
