#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/gif_writer.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/messages.hpp>
#include <support/words.hpp>

#include <tools/preview/framed_preview.hpp>
#include <tools/preview/loop.hpp>
#include <tools/preview/turntable.hpp>

#include "commands.hpp"
#include "progress.hpp"

namespace skewfall::cli {
namespace {

constexpr PixelSize usual_png_size{1280, 720};
constexpr PixelSize usual_gif_size{800, 450};
constexpr std::int64_t latest_render_time = 1'000'000'000'000'000;

/// In the order of `preview::Show`.
constexpr auto show_names = std::to_array<std::string_view>({"poster", "sheet", "cube", "pieces", "board"});

using ChoiceNames = std::span<const std::string_view>;

/// Empty if the option was not given.
template <class Choice> std::optional<Choice> named_choice(ChoiceNames names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional{static_cast<Choice>(found - names.begin())};
}

struct RenderOptions {
    std::filesystem::path file;
    std::filesystem::path output;
    std::optional<PixelSize> size;
    std::optional<std::int64_t> time;
    std::string clip;
    std::string show;
    std::string projection;
    std::string sides;
    std::string edges;
    std::optional<double> azimuth;
    std::optional<double> elevation;
    std::optional<int> samples;
    bool best = false;
    bool turntable = false;
    bool retime = false;
    bool force = false;
    GridArguments grid;
};

/// Draws with no window.
class PreviewRenderer {
public:
    explicit PreviewRenderer(PixelSize size) : target_{size} {}

    /// Counts each sample as a step of `progress`.
    Image draw(preview::FramedPreview& framed, Milliseconds time, ProgressLine& progress) {
        framed.preview_scene.seek(time);
        painter_.renderer().on_sample([&progress](int done, int all) {
            wait_for_gpu();
            if (done < all) progress.step();
        });
        preview::draw(painter_, framed, target_.size());
        progress.step();
        return read_pixels(target_.size());
    }

private:
    HeadlessContext context_;
    game::Painter painter_{context_.gl_loader()};
    Offscreen target_;
};

preview::PreviewOptions preview_options_of(const RenderOptions& options, PixelSize size) {
    const bool orbits = options.turntable || options.azimuth || options.elevation;
    return {.show = named_choice<preview::Show>(show_names, options.show),
            .clip = options.clip,
            .aspect = static_cast<double>(size.width) / size.height,
            .projection = orbits ? preview::Preset::orbit
                                 : named_choice<preview::Preset>(preview::preset_names, options.projection),
            .azimuth = options.azimuth,
            .elevation = options.elevation,
            .sides = named_choice<Sides>(preview::sides_names, options.sides),
            .edges = named_choice<Edges>(preview::edges_names, options.edges)};
}

/// Sets the samples of `view`, and for the best quality its light.
void set_quality(View& view, UpAxis up, const RenderOptions& options, bool moving) {
    if (options.best) {
        Light& light = view.light ? *view.light : view.light.emplace(usual_light(up));
        if (light.softness_degrees == 0) light.softness_degrees = 5;
        if (light.sky == 0) light.sky = 0.9f;
    }
    const bool has_soft_light = view.light && (view.light->softness_degrees > 0 || view.light->sky > 0);
    // A GIF has many pictures to draw, and few colours to spend on edges.
    const int usual = options.best ? (moving ? 64 : 256) : has_soft_light ? (moving ? 32 : 64) : moving ? 4 : 16;
    view.samples = options.samples.value_or(usual);
}

void write_png(preview::FramedPreview& framed, const RenderOptions& options, PixelSize size) {
    const Image picture = [&] {
        ProgressLine progress{"Drawing", static_cast<std::size_t>(framed.view.samples)};
        return PreviewRenderer{size}.draw(framed, Milliseconds{options.time.value_or(0)}, progress);
    }();
    save_png(picture, options.output, {options.force});
}

void write_gif(preview::FramedPreview& framed, const RenderOptions& options, PixelSize size) {
    preview::GifPlan plan = preview::plan_gif(
        framed.preview_scene, {.start = std::optional<Milliseconds>{options.time}, .retime = options.retime});
    const auto warn = [&](std::string_view problem, std::string remedy) {
        report(std::array{Diagnostic{.severity = Severity::warning,
                                     .file = options.file,
                                     .message = fmt::format("{} {} s, so the GIF will jump", problem,
                                                            preview::longest_gif / std::chrono::seconds{1}),
                                     .remedy = std::move(remedy)}});
    };
    if (plan.cut_short) warn("its animations are cut off at", "shorten them, or choose the start with --time");
    else if (plan.out_of_step)
        warn("its loops do not come round together within", "give --retime to adjust their speeds until they do");
    PreviewRenderer renderer{size};
    GifWriter gif{size};
    if (options.turntable) plan = preview::turntable_plan(std::move(plan));
    ProgressLine progress{"Drawing", plan.frames.size() * static_cast<std::size_t>(framed.view.samples)};
    const View first = framed.view;
    for (const auto& [time, duration] : plan.frames) {
        if (options.turntable)
            framed.view = preview::on_turntable(first, Seconds{time - plan.frames.front().time} / plan.length());
        gif.add(renderer.draw(framed, time, progress), duration);
    }
    std::move(gif).save(options.output, options.force);
}

int render_to_file(const RenderOptions& options) {
    const LoadScope inputs;
    preview::OpenedFile opened = reported(preview::open_file(options.file, options.grid.options()));
    const std::string extension = lower_case(utf8_of(options.output.extension()));
    const bool moving = extension == ".gif";
    const OutputKind kind = moving ? gif_output : extension == ".png" ? png_output : OutputKind{};
    check_writable(options.output, {kind, options.force, inputs.files()});
    const auto misuse = [](Diagnostic problem) {
        report({&problem, 1});
        return exit_usage;
    };
    if (kind.name.empty())
        return misuse({.file = options.output,
                       .message = "render writes PNG or GIF",
                       .remedy = "give -o a name that ends in .png or .gif"});
    if (options.turntable && !moving)
        return misuse({.file = options.output,
                       .message = "a turntable moves, and a PNG does not",
                       .remedy = "write a GIF, or choose one side with --azimuth"});
    if ((options.turntable || options.azimuth || options.elevation) && !options.projection.empty() &&
        options.projection != "orbit")
        return misuse({.message = "only the orbit projection can turn", .remedy = "leave out --projection"});
    const PixelSize size = options.size.value_or(moving ? usual_gif_size : usual_png_size);
    preview::FramedPreview framed =
        reported(preview::frame_preview(std::move(opened), preview_options_of(options, size)));
    for (const std::string& note : framed.notes) print_message(printable(note));
    if (!options.retime) preview::keep_true_speeds(framed.preview_scene);
    set_quality(framed.view, framed.preview_scene.scene.up(), options, moving);
    (moving ? write_gif : write_png)(framed, options, size);
    return exit_success;
}

}  // namespace

Command render_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<RenderOptions>();
        arguments.file("file", options->file, "The atlas, image, folder of frames, theme or scene to draw");
        arguments.file("-o,--output", options->output, "The PNG or GIF to write");
        arguments.size("--size", options->size, "The picture's size in pixels (default 1280x720; a GIF 800x450)");
        arguments.number("--time", options->time, {-latest_render_time, latest_render_time}, "MS",
                         "The moment to draw, or to start a GIF at, in milliseconds (default 0)");
        arguments.text("--clip", options->clip, "NAME", "Show this clip or frame: on a cube, unless --show is given");
        const auto choice = [&](const char* name, std::string& value, ChoiceNames names, const char* help) {
            arguments.choice(name, value, std::vector<std::string>(names.begin(), names.end()), help);
        };
        choice("--show", options->show, show_names, "How to show an atlas or a theme");
        choice("--projection", options->projection, preview::preset_names, "In place of the file's; the camera adapts");
        choice("--sides", options->sides, preview::sides_names, "How to draw the sides of blocks");
        choice("--edges", options->edges, preview::edges_names, "How to draw the rim of each face");
        arguments.number("--azimuth", options->azimuth, {-360.0, 360.0}, "DEGREES", "Orbit: look from this far round");
        arguments.number("--elevation", options->elevation, {-90.0, 90.0}, "DEGREES",
                         "Orbit: look from this far above the horizon");
        arguments.flag("--turntable", options->turntable, "Make a GIF in which the blocks turn once round");
        arguments.number("--samples", options->samples, {1, 4096}, "N",
                         "Samples a pixel; 1 leaves edges hard (default 16; a GIF 4)");
        arguments.flag("--best", options->best, "Take longer, for soft shadows and light from the sky");
        arguments.flag("--retime", options->retime, "Adjust the speeds of loops, so that a short GIF has no jump");
        arguments.force(options->force);
        options->grid.declare(arguments);
        arguments.require("file");
        arguments.require("--output");
        return [options] { return render_to_file(*options); };
    };
    return {.name = "render",
            .loads_files = true,
            .summary = "Draw an atlas, theme or scene to a PNG or a looping GIF, with no window",
            .example = "skewfall render assets/themes/neon -o neon.gif",
            .declare = declare};
}

}  // namespace skewfall::cli
