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
    bool retime = false;
    bool force = false;
    GridArguments grid;
};

/// Draws with no window.
class PreviewRenderer {
public:
    explicit PreviewRenderer(PixelSize size) : target_{size} {}

    Image draw(preview::FramedPreview& framed, Milliseconds time) {
        framed.preview_scene.seek(time);
        preview::draw(painter_, framed, target_.size());
        return read_pixels(target_.size());
    }

private:
    HeadlessContext context_;
    game::Painter painter_{context_.gl_loader()};
    Offscreen target_;
};

preview::PreviewOptions preview_options_of(const RenderOptions& options, PixelSize size) {
    return {.show = named_choice<preview::Show>(show_names, options.show),
            .clip = options.clip,
            .aspect = static_cast<double>(size.width) / size.height,
            .projection = named_choice<preview::Preset>(preview::preset_names, options.projection),
            .sides = named_choice<Sides>(preview::sides_names, options.sides),
            .edges = named_choice<Edges>(preview::edges_names, options.edges)};
}

void write_gif(preview::FramedPreview& framed, const RenderOptions& options, PixelSize size) {
    const preview::GifPlan plan = preview::plan_gif(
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
    ProgressLine progress{"Drawing", plan.frames.size()};
    for (const auto& [time, duration] : plan.frames) {
        gif.add(renderer.draw(framed, time), duration);
        progress.step();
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
    if (kind.name.empty()) {
        report(std::array{Diagnostic{.file = options.output,
                                     .message = "render writes PNG or GIF",
                                     .remedy = "give -o a name that ends in .png or .gif"}});
        return exit_usage;
    }

    const PixelSize size = options.size.value_or(moving ? usual_gif_size : usual_png_size);
    preview::FramedPreview framed =
        reported(preview::frame_preview(std::move(opened), preview_options_of(options, size)));
    for (const std::string& note : framed.notes) print_message(printable(note));
    if (!options.retime) preview::keep_true_speeds(framed.preview_scene);
    if (moving) write_gif(framed, options, size);
    else
        save_png(PreviewRenderer{size}.draw(framed, Milliseconds{options.time.value_or(0)}), options.output,
                 {options.force});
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
