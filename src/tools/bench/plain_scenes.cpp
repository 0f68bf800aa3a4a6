#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <string_view>

#include <tools/bench/recipes.hpp>
#include <tools/bench/scenes.hpp>

namespace skewfall::bench {
namespace {

using recipes::scrambled;

constexpr int clip_frames = 10;

int zigzag(int a, int period) { return std::abs(a % (2 * period) - period); }

/// Frame f lasts `first + f * growth`.
ClipId add_bench_clip(Scene& scene, Milliseconds first = tick_length, Milliseconds growth = {}) {
    constexpr int tile = 16;
    constexpr int pitch = 24;
    constexpr int gutter = 4;
    Image atlas{{256, 32}};
    for (int y = 0; y < atlas.height(); ++y) {
        for (int x = 0; x < atlas.width(); ++x) {
            const int frame = std::min(x / pitch, clip_frames - 1);
            const auto ramp = [](int texel) {
                return static_cast<std::uint8_t>(100 + 8 * std::clamp(texel, 0, tile - 1));
            };
            atlas.at(x, y) = {static_cast<std::uint8_t>(70 + 20 * frame), ramp(x - pitch * frame - gutter),
                              ramp(y - gutter)};
        }
    }
    const TextureId texture = scene.add_texture({std::move(atlas), Filter::nearest});
    SpriteClip clip{.loops = forever};
    for (int frame = 0; frame < clip_frames; ++frame)
        clip.frames.push_back(
            {{texture, TexelRect{gutter + pitch * frame, gutter, tile, tile}}, first + frame * growth});
    return scene.add_clip(std::move(clip));
}

/// The scenes are defined in pixels with y down; ours are in cells with y up, so row y lies at -y.
struct PixelLayout {
    int edge;
    int extrusion;
    int left = 0;  ///< Where the front of cell (0, 0, 0) begins.
    int top = 0;

    [[nodiscard]] View view(int camera_x = 0, int camera_y = 0) const {
        const double size = edge;
        const UserPoint corner{(camera_x - left) / size - 0.5, (top - camera_y) / size + 0.5};
        return {.camera = {{corner.x, corner.x + bench_target.width / size, corner.y,
                            corner.y - bench_target.height / size}},
                .projection = Cabinet{.angle_degrees = -45,
                                      .depth_scale = static_cast<float>(std::numbers::sqrt2 * extrusion / size),
                                      .shade_x = 179.0f / 255,
                                      .shade_y = 128.0f / 255},
                .background = Color{16, 16, 24}};
    }
};

Entity spawn_cell(Scene& scene, ClipId clip, int x, int y, int z) {
    const int phase = scrambled(x + 1024 * y + 1048576 * z, clip_frames);
    const Milliseconds start = -phase * tick_length;
    return scene.spawn({.position = {x, -y, z}, .clip = clip, .playback = {.delay = start - scene.time()}});
}

/// `fill(scene, clip, x, y)` adds the blocks of one column.
template <class Fill> BenchScene grid_scene(PixelLayout layout, int width, int height, Fill fill) {
    BenchScene bench{.view = layout.view()};
    const ClipId clip = add_bench_clip(bench.scene);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) fill(bench.scene, clip, x, y);
    return bench;
}

void fill_flat(Scene& scene, ClipId clip, int x, int y) { spawn_cell(scene, clip, x, y, 0); }

constexpr PixelLayout wall_layout{3, 1, 40, -15};

BenchScene board() { return grid_scene({30, 10, 490, 60}, 10, 20, fill_flat); }

BenchScene wall() { return grid_scene(wall_layout, 400, 250, fill_flat); }

BenchScene phases() {
    BenchScene bench{.view = wall_layout.view()};
    const ClipId clip = add_bench_clip(bench.scene, Milliseconds{20}, Milliseconds{7});
    for (int y = 0; y < 250; ++y)
        for (int x = 0; x < 400; ++x)
            bench.scene.spawn({.position = {x, -y, 0}, .clip = clip, .playback = {Milliseconds{-x - 400 * y}}});
    return bench;
}

constexpr int terrain_side = 256;
constexpr PixelLayout terrain_layout{2, 1, 384, 104};

int terrain_top(int x, int y) { return (zigzag(x, 37) + zigzag(y, 29) + zigzag(x + y, 19)) / 6; }

BenchScene terrain() {
    return grid_scene(terrain_layout, terrain_side, terrain_side, [](Scene& scene, ClipId clip, int x, int y) {
        for (int z = 0; z <= terrain_top(x, y); ++z) spawn_cell(scene, clip, x, y, z);
    });
}

BenchScene panning_terrain() {
    BenchScene bench = terrain();
    bench.work = [](BenchScene& self, int tick) {
        self.view = terrain_layout.view(zigzag(3 * tick, 300) - 150, zigzag(2 * tick, 160) - 80);
    };
    return bench;
}

BenchScene edit() {
    constexpr std::uint32_t columns = terrain_side * terrain_side;
    BenchScene bench = terrain();
    const ClipId clip = bench.scene.describe(bench.scene.blocks().front()).clip;
    bench.work = [clip, gained = std::vector<Entity>(columns)](BenchScene& self, int tick) mutable {
        for (int k = 0; k < 100; ++k) {
            const int column = scrambled(100 * tick + k, columns);
            const int x = column % terrain_side;
            const int y = column / terrain_side;
            Entity& top = gained[static_cast<std::size_t>(column)];
            if (top) self.scene.destroy(std::exchange(top, {}));
            else top = spawn_cell(self.scene, clip, x, y, terrain_top(x, y) + 1);
        }
    };
    return bench;
}

BenchScene scrolling(int side) {
    static constexpr PixelLayout layout{9, 3};
    BenchScene bench = grid_scene(layout, side, side, [](Scene& scene, ClipId clip, int x, int y) {
        spawn_cell(scene, clip, x, y, scrambled(x / 4 + 250 * (y / 4), 2));
    });
    bench.work = [](BenchScene& self, int tick) {
        self.view = layout.view((1000 + 3 * tick) % 7000, (1000 + 2 * tick) % 7000);
    };
    return bench;
}

BenchScene whole_of_huge() {
    BenchScene bench = scrolling(3163);
    bench.view.camera = camera_framing(bench.scene.bounds(), bench.view.projection);
    bench.work = [](BenchScene& self, int /*tick*/) {
        self.view.camera.window.left += 0.3;
        self.view.camera.window.right += 0.3;
    };
    return bench;
}

BenchScene swarm() {
    static constexpr PixelLayout layout{6, 2};
    static constexpr std::uint32_t width = 5088;  // Quarter pixels, as are the movers' numbers.
    static constexpr std::uint32_t height = 2848;
    struct Mover {
        std::uint16_t x, y, speed_x, speed_y;
    };

    BenchScene bench{.view = layout.view()};
    const ClipId clip = add_bench_clip(bench.scene);
    std::vector<Entity> blocks;
    std::vector<Mover> movers;
    for (int i = 0; i < 100000; ++i) {
        const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
        blocks.push_back(bench.scene.spawn(
            {.position = {0.5f, 0, i}, .clip = clip, .playback = {.delay = -(i % clip_frames) * tick_length}}));
        movers.push_back({narrow(scrambled(2 * i, width)), narrow(scrambled(2 * i + 1, height)), narrow(1 + i % 7),
                          narrow(1 + i % 11)});
    }
    bench.work = [blocks = std::move(blocks), movers = std::move(movers)](BenchScene& self, int tick) {
        constexpr float cell = 4 * layout.edge;
        const auto t = static_cast<std::uint32_t>(tick);
        std::array<glm::vec3, 500> positions{};  // Few enough to stay in the cache.
        for (std::size_t first = 0; first < movers.size(); first += positions.size()) {
            for (std::size_t i = 0; i < positions.size(); ++i) {
                const Mover& mover = movers[first + i];
                const auto z = static_cast<int>(first + i);
                const int made_up = 4 * layout.extrusion * z;  // What the projection will take away at this height.
                const auto x = static_cast<float>(static_cast<int>((mover.x + mover.speed_x * t) % width) + made_up);
                const auto y = static_cast<float>(static_cast<int>((mover.y + mover.speed_y * t) % height) + made_up);
                positions[i] = {(x + 0.25f) / cell, (y + 0.75f) / -cell, z};
            }
            self.scene.move_to(std::span{blocks}.subspan(first, positions.size()), positions);
        }
    };
    return bench;
}

constexpr std::array<NamedScene, 10> named_plain_scenes{{{"board", board},
                                                         {"wall", wall},
                                                         {"terrain", terrain},
                                                         {"terrain-pan", panning_terrain},
                                                         {"scroll", [] { return scrolling(1000); }},
                                                         {"swarm", swarm},
                                                         {"edit", edit},
                                                         {"phases", phases},
                                                         {"huge", [] { return scrolling(3163); }},
                                                         {"huge-whole", whole_of_huge}}};

}  // namespace

std::span<const NamedScene> plain_scenes() { return named_plain_scenes; }

}  // namespace skewfall::bench
