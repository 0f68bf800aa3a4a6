#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/app_folders.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/app/stored_modes.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/replay/match_rerun.hpp>
#include <game/replay/replay_file.hpp>
#include <tools/output/loop_writer.hpp>
#include <tools/preview/framed_preview.hpp>
#include <tools/preview/loop.hpp>
#include <tools/preview/turntable.hpp>

#include "commands.hpp"
#include "progress.hpp"
#include "replay_picture.hpp"

namespace skewfall::cli {
namespace {

constexpr PixelSize usual_png_size{1280, 720};
constexpr PixelSize usual_loop_size{800, 450};
constexpr std::int64_t latest_render_time = 1'000'000'000'000'000;
constexpr Milliseconds longest_video = std::chrono::hours{1};
/// Pictures take far more room than video.
constexpr Milliseconds longest_replay_in_pictures = std::chrono::minutes{5};
/// After a game has ended, for its last animations.
constexpr Milliseconds replay_ending{2000};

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
    std::filesystem::path destination;
    std::optional<PixelSize> size;
    std::optional<std::int64_t> time;
    std::optional<std::int64_t> length;
    std::optional<int> frame_rate;
    std::string theme;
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

    [[nodiscard]] bool moving() const { return output::names_a_loop(destination); }
    [[nodiscard]] bool orbits() const { return turntable || azimuth || elevation; }
    [[nodiscard]] PixelSize picture_size() const { return size.value_or(moving() ? usual_loop_size : usual_png_size); }
};

void warn_about(const std::filesystem::path& file, std::string message, std::string remedy) {
    report(std::array{Diagnostic{
        .severity = Severity::warning, .file = file, .message = std::move(message), .remedy = std::move(remedy)}});
}

/// Draws with no window.
struct HeadlessTarget {
    explicit HeadlessTarget(PixelSize size) : offscreen{size} {}

    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    Offscreen offscreen;
};

/// Gives the picture at a time, and counts its steps on the line.
using DrawPicture = std::function<Image(Milliseconds, ProgressLine&)>;

/// Draws the frames of `plan`, each in `steps` steps, and writes them. A PNG takes only the first.
void write_pictures(const RenderOptions& options, const LoadScope& inputs, const preview::LoopPlan& plan, int steps,
                    const DrawPicture& draw) {
    std::optional<ProgressLine> progress{std::in_place, "Drawing",
                                         plan.frames.size() * static_cast<std::size_t>(steps)};
    if (!options.moving()) {
        save_png(draw(plan.frames.front().time, *progress), options.destination, {options.force});
        return;
    }
    output::LoopWriter writer{options.destination,
                              {.force = options.force, .inputs = inputs.files()},
                              {options.picture_size(), plan.frame_rate},
                              plan.frames.size()};
    for (const auto& [time, duration] : plan.frames) writer.add(draw(time, *progress), duration);
    const std::optional<std::filesystem::path> left_over = writer.finish();
    progress.reset();
    if (left_over)
        warn_about(*left_over, "this file was there before, and is not part of the loop", "remove it and any after it");
}

preview::LoopPlan one_moment(Milliseconds time) { return {.frames = {{time, {}}}}; }

preview::PreviewOptions preview_options_of(const RenderOptions& options, PixelSize size) {
    return {.show = named_choice<preview::Show>(show_names, options.show),
            .clip = options.clip,
            .aspect = static_cast<double>(size.width) / size.height,
            .projection = options.orbits() ? preview::Preset::orbit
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
        if (light.sky == 0) light.brightness *= 1.04f;  // Few faces see all of the sky.
        if (light.sky == 0) light.sky = 0.9f;
    }
    const bool has_soft_light = view.light && view.light->softness_degrees > 0;
    const bool has_sky = view.light && view.light->sky > 0;
    // A loop has many pictures to draw.
    const int usual = has_sky ? (moving ? 64 : 256) : has_soft_light ? (moving ? 32 : 64) : moving ? 4 : 16;
    // Summing samples takes three times the memory, and steps are too small to see in a picture so large.
    const PixelSize size = options.picture_size();
    view.samples = options.samples.value_or(!options.best && 1.0 * size.width * size.height > 40e6 ? 1 : usual);
}

preview::LoopPlan plan_preview(preview::PreviewScene& preview_scene, const RenderOptions& options) {
    if (!options.moving()) return one_moment(Milliseconds{options.time.value_or(0)});
    preview::LoopPlan plan = preview::plan_loop(
        preview_scene, {.start = std::optional<Milliseconds>{options.time}, .retime = options.retime});
    const auto warn = [&](std::string_view problem, std::string remedy) {
        const auto seconds = preview::longest_loop / std::chrono::seconds{1};
        if (!options.length)
            warn_about(options.file, fmt::format("{} {} s, so the loop will jump", problem, seconds),
                       std::move(remedy));
    };
    if (plan.cut_short) warn("its animations are cut off at", "shorten them, or choose the start with --time");
    else if (plan.out_of_step)
        warn("its loops do not come round together within", "give --retime to adjust their speeds until they do");
    if (options.turntable) plan = preview::turntable_plan(std::move(plan));
    if (!options.length && !options.frame_rate) return plan;
    return preview::even_plan(plan.frames.front().time, Milliseconds{options.length.value_or(plan.length().count())},
                              options.frame_rate.value_or(preview::usual_frame_rate));
}

/// Refuses an output that cannot be written, or options that do not suit it, before anything is drawn.
void check_output(const RenderOptions& options, const LoadScope& inputs) {
    const output::LoopFormat* const format = output::loop_format_of(options.destination);
    const bool is_png = lower_case(utf8_of(options.destination.extension())) == ".png";
    const OutputKind kind = format != nullptr ? format->kind : is_png ? png_output : OutputKind{};
    check_writable(options.destination, {kind, options.force, inputs.files()});
    const auto misuse = [&](std::string message, std::string remedy) {
        return Misuse{{.file = options.destination, .message = std::move(message), .remedy = std::move(remedy)}};
    };
    if (kind.name.empty())
        throw misuse("render cannot write this kind of file",
                     "give -o a name that ends in .png, .gif, .apng, .webp, .mp4, .webm or %03d.png");
    if (options.turntable && !options.moving())
        throw misuse("a turntable moves, and a PNG does not", "write a GIF, or choose one side with --azimuth");
    if ((options.length || options.frame_rate) && !options.moving())
        throw misuse("a PNG has no length or frame rate", "write a .gif, an .apng or a video");
    if (kind.name == gif_output.name && options.frame_rate.value_or(0) > 50)
        throw misuse("a GIF shows at most 50 frames a second", "lower --fps, or write another format");
}

void render_preview(const RenderOptions& options) {
    const LoadScope inputs;
    preview::OpenedFile opened = reported(preview::open_file(options.file, options.grid.options()));
    check_output(options, inputs);
    if (!options.theme.empty())
        throw Misuse{{.message = "--theme is only for a replay", .remedy = "to draw a theme, give it as the file"}};
    if (options.orbits() && !options.projection.empty() && options.projection != "orbit")
        throw Misuse{{.message = "only the orbit projection can turn", .remedy = "leave out --projection"}};
    const PixelSize size = options.picture_size();
    preview::FramedPreview framed =
        reported(preview::frame_preview(std::move(opened), preview_options_of(options, size)));
    for (const std::string& note : framed.notes) print_message(printable(note));
    if (!options.retime) preview::keep_true_speeds(framed.preview_scene);
    set_quality(framed.view, framed.preview_scene.scene.up(), options, options.moving());

    const preview::LoopPlan plan = plan_preview(framed.preview_scene, options);
    const View first = framed.view;
    HeadlessTarget target{size};
    write_pictures(options, inputs, plan, first.samples, [&](Milliseconds time, ProgressLine& progress) {
        if (options.turntable) framed.view = preview::on_turntable(first, plan.share_at(time));
        framed.preview_scene.seek(time);
        target.painter.renderer().on_sample([&progress](int done, int all) {
            wait_for_gpu();
            if (done < all) progress.step();
        });
        preview::draw(target.painter, framed, size);
        progress.step();
        return read_pixels(size);
    });
}

/// Plays the replay through, warns if it is not what it records, and returns its true length.
Milliseconds checked_length(game::AnyReplay& replay, const std::filesystem::path& file) {
    constexpr const char* untrue = "this replay does not end with the result that it records";
    if (const auto* match = std::get_if<game::MatchReplay>(&replay)) {
        if (reported(game::check_match(*match, file)).fault) warn_about(file, untrue, "");
        return game::timeline_length(*match);
    }
    auto& solo = std::get<game::Replay>(replay);
    const game::Outcome outcome = reported(game::true_outcome(solo, file));
    if (std::exchange(solo.outcome, outcome) != outcome) warn_about(file, untrue, "");
    return outcome.time;
}

preview::LoopPlan plan_replay(Milliseconds length, const RenderOptions& options) {
    const Milliseconds end = length + replay_ending;
    const Milliseconds start{options.time.value_or(options.moving() ? 0 : length.count())};
    if (start < Milliseconds{0} || start >= end)
        throw Misuse{{.file = options.file,
                      .message = fmt::format("the game lasts {} ms", length.count()),
                      .remedy = "give a --time within it"}};
    if (!options.moving()) return one_moment(start);

    const output::LoopFormat* const format = output::loop_format_of(options.destination);
    const Milliseconds most = format != nullptr && format->is_video ? longest_video : longest_replay_in_pictures;
    if (!options.length && end - start > most)
        warn_about(options.file, fmt::format("only {} minutes of the game are drawn", most / std::chrono::minutes{1}),
                   "choose a part with --time and --length");
    return preview::even_plan(start, std::min(end - start, Milliseconds{options.length.value_or(most.count())}),
                              options.frame_rate.value_or(preview::usual_frame_rate));
}

/// As in the game, the default theme stands in for the one in the settings if that cannot be loaded.
game::Theme theme_for_replay(const AppFolders& folders, const RenderOptions& options, const game::Settings& settings) {
    Result<game::Theme> theme =
        game::NamedTheme{folders, options.theme.empty() ? settings.theme : options.theme}.load();
    if (theme || !options.theme.empty()) return reported(std::move(theme));
    warn_about(theme.error().file, "the default theme is used: " + theme.error().message, "choose one with --theme");
    return reported(game::NamedTheme{folders, game::Settings{}.theme}.load());
}

void render_replay(const RenderOptions& options) {
    if (options.orbits() || options.best || options.retime || options.grid.options().grid ||
        !(options.clip + options.show + options.projection + options.sides + options.edges).empty())
        throw Misuse{{.file = options.file,
                      .message = "a replay is drawn as the game shows it",
                      .remedy = "use only --theme, --size, --time, --length, --fps and --samples"}};
    const LoadScope inputs;
    game::AnyReplay replay = reported(game::load_any_replay(options.file));
    const Milliseconds length = checked_length(replay, options.file);
    const AppFolders folders{share_folder(), own_data_folder()};
    const game::Settings settings = users_settings();
    const game::Theme theme = theme_for_replay(folders, options, settings);
    std::shared_ptr<const game::GameFile> mode =
        std::visit([&folders](const auto& stored) { return game::file_for(folders, stored); }, replay);
    check_output(options, inputs);

    const preview::LoopPlan plan = plan_replay(length, options);
    const PixelSize size = options.picture_size();
    HeadlessTarget target{size};
    target.painter.set_smooth_edges(options.samples != 1);
    ReplayPicture screen{std::move(replay), theme, std::move(mode), settings, plan.frames.front().time};
    write_pictures(options, inputs, plan, 1, [&](Milliseconds time, ProgressLine& progress) {
        target.painter.begin(size);
        screen.draw(target.painter, time);
        target.painter.finish();
        progress.step();
        Image picture = read_pixels(size);
        for (Color& pixel : picture.pixels()) pixel.a = 255;
        return picture;
    });
}

int render_to_file(const RenderOptions& options) {
    const Result<FileKind> kind = kind_of(options.file);
    (kind && *kind == FileKind::replay ? render_replay : render_preview)(options);
    return exit_success;
}

}  // namespace

Command render_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<RenderOptions>();
        arguments.file("file", options->file, "The atlas, image, folder of frames, theme, scene or replay to draw");
        arguments.file("-o,--output", options->destination,
                       "A picture (.png), or a loop (.gif, .apng, .webp, .mp4, .webm, or NAME%03d.png for frames)");
        arguments.size("--size", options->size, "The picture's size in pixels (default 1280x720; a loop 800x450)");
        arguments.number(
            "--time", options->time, {-latest_render_time, latest_render_time}, "MS",
            "The moment to draw, or to start a loop at, in milliseconds (default 0; a replay's PNG, its end)");
        arguments.number("--length", options->length, {std::int64_t{20}, std::int64_t{longest_video.count()}}, "MS",
                         "How long to draw, in place of one whole loop or game");
        arguments.number("--fps", options->frame_rate, {1, 60}, "N",
                         "Draw this many frames a second, in place of one for each change");
        arguments.text("--theme", options->theme, "NAME|FILE", "For a replay, in place of the one in the settings");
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
        arguments.flag("--turntable", options->turntable, "Make a loop in which the blocks turn once round");
        arguments.number("--samples", options->samples, {1, 4096}, "N",
                         "Samples a pixel; 1 leaves edges hard (default 16; a loop 4)");
        arguments.flag("--best", options->best, "Take longer, for soft shadows and light from the sky");
        arguments.flag("--retime", options->retime, "Adjust the speeds of loops, so that a short file has no jump");
        arguments.force(options->force);
        options->grid.declare(arguments);
        arguments.require("file");
        arguments.require("--output");
        return [options] {
            options->file = file_or_theme(options->file);
            return render_to_file(*options);
        };
    };
    return {.name = "render",
            .loads_files = true,
            .summary = "Draw an atlas, theme, scene or replay to a picture, a loop or a video",
            .example = "skewfall render assets/themes/neon -o neon.gif",
            .declare = declare};
}

}  // namespace skewfall::cli
