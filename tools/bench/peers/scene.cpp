#include "scene.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace peers {
namespace {

int mix(int seed, std::uint32_t limit) {
    std::uint32_t n = static_cast<std::uint32_t>(seed) * 2654435761U;
    n ^= n >> 15U;
    n *= 2246822519U;
    return static_cast<int>((n ^ (n >> 13U)) % limit);
}

int zigzag(int a, int period) { return std::abs(a % (2 * period) - period); }

bool everywhere(int, int, int) { return true; }
bool in_terrain(int x, int y, int z) { return z <= (zigzag(x, 37) + zigzag(y, 29) + zigzag(x + y, 19)) / 6; }
bool in_scroll(int x, int y, int z) { return z == mix(x / 4 + 250 * (y / 4), 2); }

}  // namespace

std::vector<std::uint8_t> make_atlas() {
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < atlas_height; ++y) {
        for (int x = 0; x < atlas_width; ++x) {
            const int frame = std::min(x / pitch, clip_frames - 1);
            const int u = std::clamp(x - frame * pitch - gutter, 0, tile - 1);
            const int v = std::clamp(y - gutter, 0, tile - 1);
            for (const int channel : {70 + 20 * frame, 100 + 8 * u, 100 + 8 * v, 255})
                rgba.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    return rgba;
}

Scene::Scene(std::string_view name, bool culled) {
    if (name == "board") {
        lay_out(30, 10, 490, 60);
        fill(10, 20, 1, culled, everywhere);
    } else if (name == "wall") {
        lay_out(3, 1, 40, -15);
        fill(400, 250, 1, culled, everywhere);
    } else if (name == "terrain" || name == "terrain-pan") {
        pans_ = name != "terrain";
        lay_out(2, 1, 384, 104);
        fill(256, 256, 15, culled, in_terrain);
    } else if (name == "scroll") {
        scrolls_ = true;
        lay_out(9, 3);
        fill(1000, 1000, 2, culled, in_scroll);
        std::ranges::sort(blocks_, {}, [this](const Block& block) { return block.y * columns_ + block.x; });
    } else if (name == "swarm") {
        lay_out(6, 2);
        for (int i = 0; i < 100000; ++i) {
            blocks_.push_back({0, 0, 0, static_cast<std::uint8_t>(i % clip_frames), all_faces});
            movers_.push_back({mix(2 * i, 5088), mix(2 * i + 1, 2848), 1 + i % 7, 1 + i % 11});
        }
    } else {
        throw std::runtime_error{"unknown scene: " + std::string{name}};
    }
}

Point Scene::pan(int tick) const {
    if (!pans_) return {0, 0};
    return {static_cast<float>(zigzag(3 * tick, 300) - 150), static_cast<float>(zigzag(2 * tick, 160) - 80)};
}

std::size_t Scene::most_corners() const {
    const int in_view = (target_width / size_ + 3) * (target_height / size_ + 3);
    return 12 * (scrolls_ ? static_cast<std::size_t>(in_view) : blocks_.size());
}

void Scene::lay_out(int size, int depth, int left, int top) {
    size_ = size;
    depth_ = depth;
    left_ = left;
    top_ = top;
}

void Scene::fill(int columns, int rows, int layers, bool culled, bool (*solid)(int x, int y, int z)) {
    columns_ = columns;
    const auto has = [&](int x, int y, int z) { return x < columns && y < rows && z < layers && solid(x, y, z); };
    const auto shown = [&](Face face, int x, int y, int z) { return culled && has(x, y, z) ? 0 : 1 << face; };
    const auto add = [&](int x, int y, int z) {
        const int faces = shown(right, x + 1, y, z) | shown(bottom, x, y + 1, z) | shown(front, x, y, z + 1);
        if (faces == 0) return;
        const int phase = mix(x + 1024 * y + 1048576 * z, clip_frames);
        blocks_.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), static_cast<std::uint8_t>(z),
                           static_cast<std::uint8_t>(phase), static_cast<std::uint8_t>(faces)});
    };
    for (int z = 0; z < layers; ++z)
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x)
                if (has(x, y, z)) add(x, y, z);
}

}  // namespace peers
