#include <algorithm>
#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <skewfall/formats/image_file.hpp>
#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>
#include <skewfall/render/renderer.hpp>
#include <support/files.hpp>

#include <tools/bench/floor.hpp>
#include <tools/bench/scenes.hpp>

#include "commands.hpp"
#include "json_text.hpp"

namespace skewfall::cli {
namespace {

constexpr int warm_up_ticks = 2;
constexpr int picture_tick = 7;

struct BenchOptions {
    std::string scene;
    std::optional<int> frames;
    std::filesystem::path png;
    bool json = false;
    bool force = false;
};

/// Medians for one frame, but for the time to build the scene.
struct BenchResult {
    double build_ms, frame_ms, submit_ms, floor_ms;
    std::size_t blocks, quads, draw_calls, upload_bytes;
};

double milliseconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

template <class T> T median_of(std::vector<BenchResult>& frames, T BenchResult::* field) {
    std::ranges::sort(frames, {}, field);
    return (frames[(frames.size() - 1) / 2].*field + frames[frames.size() / 2].*field) / 2;
}

BenchResult time_scene(Renderer& renderer, const std::string& name, int frame_count) {
    const auto build_start = std::chrono::steady_clock::now();
    bench::BenchScene timed = bench::make_bench_scene(name);
    const double build_ms = milliseconds_since(build_start);

    const bench::Floor floor;
    std::vector<BenchResult> frames;
    for (int tick = 0; tick < warm_up_ticks + frame_count; ++tick) {
        const auto floor_start = std::chrono::steady_clock::now();
        floor.draw();
        wait_for_gpu();
        const double floor_ms = milliseconds_since(floor_start);

        const auto start = std::chrono::steady_clock::now();
        timed.step(tick);
        const DrawStats stats = timed.is_drawn ? renderer.draw(timed.scene, timed.view, bench::bench_target)
                                               : DrawStats{.blocks = timed.scene.block_count()};
        const double submit_ms = milliseconds_since(start);
        wait_for_gpu();
        if (tick < warm_up_ticks) continue;
        frames.push_back({build_ms, milliseconds_since(start), submit_ms, floor_ms, stats.blocks, stats.quads,
                          stats.draw_calls, stats.upload_bytes});
    }
    return {build_ms,
            median_of(frames, &BenchResult::frame_ms),
            median_of(frames, &BenchResult::submit_ms),
            median_of(frames, &BenchResult::floor_ms),
            median_of(frames, &BenchResult::blocks),
            median_of(frames, &BenchResult::quads),
            median_of(frames, &BenchResult::draw_calls),
            median_of(frames, &BenchResult::upload_bytes)};
}

/// Builds the scene again, since a scene may depend on every tick before.
Image picture_of(Renderer& renderer, const std::string& name) {
    bench::BenchScene timed = bench::make_bench_scene(name);
    for (int tick = 0; tick <= picture_tick; ++tick) timed.step(tick);
    renderer.draw(timed.scene, timed.view, bench::bench_target);
    return read_pixels(bench::bench_target);
}

void print_json(const std::string& name, const BenchResult& result, int frames, const std::string& gpu) {
    const nlohmann::json line{{"scene", name},
                              {"frames", frames},
                              {"frame_ms", result.frame_ms},
                              {"submit_ms", result.submit_ms},
                              {"floor_ms", result.floor_ms},
                              {"build_ms", result.build_ms},
                              {"blocks", result.blocks},
                              {"quads", result.quads},
                              {"draw_calls", result.draw_calls},
                              {"upload_bytes", result.upload_bytes},
                              {"renderer", gpu}};
    fmt::print("{}\n", json_text(line));
}

int run_bench(const BenchOptions& options) {
    if (!options.png.empty() && options.scene.empty()) {
        report(std::array{Diagnostic{.message = "--png saves the picture of one scene", .remedy = "name the scene"}});
        return exit_usage;
    }
    if (!options.png.empty()) check_writable(options.png, {png_output, options.force});
    const HeadlessContext context;
    Renderer renderer{context.gl_loader()};
    const Offscreen target{bench::bench_target};
    const int frames = options.frames.value_or(30);

    if (!options.json)
        fmt::print("{}, {}x{}, median of {} frames\n\n{:<18}{:>10}{:>11}{:>8}{:>11}{:>9}{:>7}{:>14}\n",
                   renderer.gpu_name(), bench::bench_target.width, bench::bench_target.height, frames, "scene",
                   "blocks", "frame ms", "floors", "submit ms", "quads", "draws", "upload bytes");
    for (const std::string& name : options.scene.empty() ? bench::bench_scene_names() : std::vector{options.scene}) {
        const BenchResult result = time_scene(renderer, name, frames);
        if (!options.png.empty()) save_png(picture_of(renderer, name), options.png, {options.force});
        if (options.json) print_json(name, result, frames, renderer.gpu_name());
        else
            fmt::print("{:<18}{:>10}{:>11.3f}{:>8.2f}{:>11.3f}{:>9}{:>7}{:>14}\n", name, result.blocks, result.frame_ms,
                       result.frame_ms / result.floor_ms, result.submit_ms, result.quads, result.draw_calls,
                       result.upload_bytes);
        static_cast<void>(std::fflush(stdout));
    }
    return exit_success;
}

}  // namespace

Command bench_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<BenchOptions>();
        arguments.choice("scene", options->scene, bench::bench_scene_names(), "The scene; with none, all of them");
        arguments.number("--frames", options->frames, {1, 1000000}, "N", "Frames to time (30)");
        arguments.file("--png", options->png, "Save the picture of tick 7");
        arguments.force(options->force);
        arguments.flag("--json", options->json, "Print one JSON object a scene");
        return [options] { return run_bench(*options); };
    };
    return {.name = "bench",
            .summary = "Time the benchmark scenes, with no window",
            .example = "skewfall bench wall --frames 100 --json",
            .declare = declare};
}

}  // namespace skewfall::cli
