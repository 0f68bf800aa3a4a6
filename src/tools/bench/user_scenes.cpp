#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include <skewfall/scene/pick.hpp>

#include <tools/bench/recipes.hpp>
#include <tools/bench/scenes.hpp>

namespace skewfall::bench {

namespace {

using recipes::Kind;

ClipId add_kind_clip(Scene& scene, Kind kind, bool moves) {
    SpriteClip clip{.loops = forever};
    for (int frame = 0; frame < (moves ? recipes::water_frames : 1); ++frame) {
        Image tile{{recipes::tile_side, recipes::tile_side}};
        for (int v = 0; v < tile.height(); ++v)
            for (int u = 0; u < tile.width(); ++u)
                tile.at(u, v) = std::bit_cast<Color>(recipes::texel(kind, frame, u, v));
        clip.frames.push_back({{scene.add_texture({std::move(tile)})}});
    }
    return scene.add_clip(std::move(clip));
}

std::array<ClipId, recipes::kind_count> add_kind_clips(Scene& scene) {
    std::array<ClipId, recipes::kind_count> clips;
    for (std::size_t kind = 1; kind < clips.size(); ++kind)
        clips.at(kind) = add_kind_clip(scene, static_cast<Kind>(kind), static_cast<Kind>(kind) == Kind::water);
    return clips;
}

/// Puts `focus` in the middle of the picture, or `pan` from there, at 16 pixels a block times `zoom`.
void aim(View& view, glm::dvec3 focus, std::array<double, 2> pan = {}, double zoom = 1) {
    const bool converges = std::holds_alternative<Perspective>(view.projection);
    view.camera.height = converges ? focus.z : 0;
    const UserPoint middle = converges ? UserPoint{focus.x, focus.y} : project(view, focus).value_or(UserPoint{});
    const glm::dvec2 half = glm::dvec2{bench_target.width, bench_target.height} / (32 * zoom);
    view.camera.window = {middle.x + pan[0] - half.x, middle.x + pan[0] + half.x, middle.y + pan[1] + half.y,
                          middle.y + pan[1] - half.y};
}

const glm::dvec3 middle_of_world{104, 104, 14};

BenchScene scene_of_cells(const recipes::Cells& cells, glm::dvec3 focus) {
    BenchScene bench{.view = {.projection = upright_isometric(UpAxis::z)}};
    bench.scene.set_up(UpAxis::z);
    const std::array clips = add_kind_clips(bench.scene);
    cells.for_each([&](int x, int y, int z, Kind kind) {
        bench.scene.spawn({.position = {x, y, z}, .clip = clips.at(static_cast<std::size_t>(kind))});
    });
    aim(bench.view, focus);
    bench.work = [focus](BenchScene& self, int tick) { aim(self.view, focus, recipes::pan_at(tick)); };
    return bench;
}

BenchScene world() { return scene_of_cells(recipes::world(), middle_of_world); }

BenchScene lit_world() {
    BenchScene bench = world();
    bench.view.light = usual_light(UpAxis::z);
    return bench;
}

BenchScene with_work(BenchScene bench, std::function<void(BenchScene&, int)> work) {
    bench.work = std::move(work);
    return bench;
}

BenchScene zooming_world() {
    return with_work(world(),
                     [](BenchScene& self, int tick) { aim(self.view, middle_of_world, {}, recipes::zoom_at(tick)); });
}

BenchScene perspective_world() {
    BenchScene bench = world();
    bench.view.projection = Perspective{};
    return bench;
}

/// Each tick takes the top blocks off 100 columns in view, and puts back those of 10 ticks before.
BenchScene dug_world() {
    return with_work(lit_world(), [taken = std::array<std::vector<Block>, 10>{}](BenchScene& self, int tick) mutable {
        std::vector<Block>& blocks = taken.at(static_cast<std::size_t>(tick) % taken.size());
        for (const Block& block : std::exchange(blocks, {})) self.scene.spawn(block);
        for (int seed = 200 * tick; seed < 200 * tick + 200; seed += 2) {
            glm::ivec3 cell{74 + recipes::scrambled(seed, 60), 74 + recipes::scrambled(seed + 1, 60), 0};
            cell.z = recipes::ground_height(cell.x, cell.y);
            while (cell.z > 0 && !self.scene.block_at(cell)) --cell.z;
            const Entity block = self.scene.block_at(cell);
            if (block) blocks.push_back(self.scene.describe(block));
            self.scene.destroy(block);
        }
        aim(self.view, middle_of_world, recipes::pan_at(tick));
    });
}

BenchScene turning_world() {
    return with_work(lit_world(), [](BenchScene& self, int tick) {
        Orbit orbit = upright_orbit(UpAxis::z);
        orbit.azimuth_degrees += 3 * static_cast<float>(tick);
        orbit.elevation_degrees = 35;
        self.view.projection = orbit;
        aim(self.view, middle_of_world, {}, std::sqrt(1.5));  // Blocks are then as large as in the isometric.
    });
}

BenchScene world_under_moving_sun() {
    return with_work(lit_world(), [](BenchScene& self, int tick) {
        self.view.light = {.sun = {3.6 * std::cos(4 + tick / 20.0), 3.6 * std::sin(4 + tick / 20.0), 4}};
    });
}

BenchScene picks() {
    BenchScene bench = world();
    for (int seed = 0; seed < 150000; seed += 3) {
        const auto part = [seed](int which) {
            return static_cast<float>(recipes::scrambled(seed + which, 9973)) / 9973;
        };
        bench.scene.spawn({.position = {208 * part(0), 208 * part(1), 22 + 8 * part(2)}, .size = glm::vec3{0.4f}});
    }
    bench.is_drawn = false;
    return with_work(std::move(bench), [](BenchScene& self, int tick) {
        for (int seed = 2000 * tick; seed < 2000 * tick + 2000; seed += 2) {
            const PixelPoint pixel{recipes::scrambled(seed, bench_target.width) + 0.5,
                                   recipes::scrambled(seed + 1, bench_target.height) + 0.5};
            static_cast<void>(pick(self.scene, self.view, to_user(self.view.camera, bench_target, pixel)));
        }
    });
}

BenchScene sparks() {
    BenchScene bench;
    const std::array clips = add_kind_clips(bench.scene);
    for (int y = 0; y < 45; ++y)
        for (int x = 0; x < 80; ++x)
            bench.scene.spawn(
                {.position = {x, y, 0}, .clip = clips.at(static_cast<std::size_t>(recipes::tile_at(x, y)))});
    aim(bench.view, {39.5, 22, 0});
    bench.work = [blocks = std::vector<Entity>(recipes::spark_count)](BenchScene& self, int tick) mutable {
        for (int index = 0; Entity & block : blocks) {
            const recipes::Spark spark = recipes::spark_at(index, tick);
            const Block now{.position = {spark.x, spark.y, spark.z},
                            .size = glm::vec3{spark.size},
                            .color = std::bit_cast<Color>(spark.color)};
            if (recipes::spark_age(index++, tick) == 0 || !block) {
                self.scene.destroy(block);
                block = self.scene.spawn(now);
                continue;
            }
            self.scene.move_to(block, now.position);
            self.scene.set_size(block, now.size);
            self.scene.set_color(block, now.color);
        }
    };
    return bench;
}

BenchScene styles() {
    BenchScene bench;
    const ClipId clip = add_kind_clip(bench.scene, Kind::empty, true);
    for (int block = 0; block < recipes::styles_columns * recipes::styles_rows; ++block)
        bench.scene.spawn({.position = {block % recipes::styles_columns, block / recipes::styles_columns, 0},
                           .color = std::bit_cast<Color>(recipes::style_color(block)),
                           .clip = clip,
                           .playback = {Milliseconds{-block}}});
    bench.work = [](BenchScene& self, int tick) { aim(self.view, {250, 200, 0}, recipes::pan_at(tick)); };
    return bench;
}

constexpr auto named_user_scenes = std::to_array<NamedScene>({
    {"world", world},
    {"world-still", [] { return with_work(world(), {}); }},
    {"world-zoom", zooming_world},
    {"world-perspective", perspective_world},
    {"lit", lit_world},
    {"lit-still", [] { return with_work(lit_world(), {}); }},
    {"lit-dig", dug_world},
    {"lit-turn", turning_world},
    {"lit-sun", world_under_moving_sun},
    {"sponge", [] { return scene_of_cells(recipes::sponge(), {127, 0, 127}); }},
    {"sparks", sparks},
    {"styles", styles},
    {"picks", picks},
});

}  // namespace

std::span<const NamedScene> user_scenes() { return named_user_scenes; }

}  // namespace skewfall::bench
