#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

// What the scenes with default settings hold. The peers include this too, so it needs nothing else of ours.
namespace skewfall::bench::recipes {

inline std::uint32_t scrambled(int seed) {
    std::uint32_t n = static_cast<std::uint32_t>(seed) * 2654435761U;
    n ^= n >> 15U;
    n *= 2246822519U;
    return n ^ (n >> 13U);
}

inline int scrambled(int seed, std::uint32_t limit) { return static_cast<int>(scrambled(seed) % limit); }

enum class Kind : std::uint8_t { empty, stone, dirt, grass, sand, wood, leaves, water };
inline constexpr int kind_count = 8;
inline constexpr int tile_side = 16;
inline constexpr int water_frames = 8;  ///< Of 100 ms each.

/// RGBA. A quarter of the leaves' texels are clear, and water is translucent.
inline std::array<std::uint8_t, 4> texel(Kind kind, int frame, int u, int v) {
    constexpr std::array<std::array<int, 3>, kind_count> colors{{{225, 225, 225},
                                                                 {125, 125, 135},
                                                                 {130, 90, 60},
                                                                 {90, 165, 70},
                                                                 {215, 200, 140},
                                                                 {105, 75, 45},
                                                                 {45, 125, 55},
                                                                 {50, 110, 215}}};
    const int seed = u + tile_side * (v + tile_side * (static_cast<int>(kind) + kind_count * frame));
    const auto level = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(colors.at(static_cast<std::size_t>(kind)).at(channel) + scrambled(seed, 41) -
                                         20);
    };
    const bool is_hole = kind == Kind::leaves && scrambled(~seed, 4) == 0;
    return {level(0), level(1), level(2), static_cast<std::uint8_t>(kind == Kind::water ? 160 : is_hole ? 0 : 255)};
}

/// A box of cells, with z up.
class Cells {
public:
    Cells(int its_side, int its_height)
        : side{its_side}, height{its_height}, kinds_(static_cast<std::size_t>(side) * side * height) {}

    [[nodiscard]] Kind at(int x, int y, int z) const {
        return holds(x, y, z) ? kinds_[(z * side + y) * side + x] : Kind::empty;
    }
    void fill_if_empty(int x, int y, int z, Kind kind) {
        if (holds(x, y, z) && at(x, y, z) == Kind::empty) kinds_[(z * side + y) * side + x] = kind;
    }
    /// Calls `visit(x, y, z, kind)` for each that is not empty, layer by layer from the bottom.
    void for_each(auto visit) const {
        for (int z = 0; z < height; ++z)
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x)
                    if (at(x, y, z) != Kind::empty) visit(x, y, z, at(x, y, z));
    }

    int side;
    int height;

private:
    [[nodiscard]] bool holds(int x, int y, int z) const {
        return std::min({x, y, z}) >= 0 && std::max(x, y) < side && z < height;
    }

    std::vector<Kind> kinds_;
};

inline constexpr int lake_level = 11;

inline int ground_height(int x, int y) {
    return static_cast<int>(14.5 + 4.5 * std::sin(x / 13.0) * std::cos(y / 17.0) + 2.5 * std::sin((x + 2 * y) / 9.0) +
                            std::sin(x / 3.1 - y / 4.3));
}

inline void plant_tree(Cells& cells, int x, int y, int ground) {
    for (int z = 1; z <= 4; ++z) cells.fill_if_empty(x, y, ground + z, Kind::wood);
    for (int z = 3; z <= 6; ++z)
        for (int across = -2; across <= 2; ++across)
            for (int along = -2; along <= 2; ++along)
                if (across * across + along * along <= (z < 5 ? 5 : 7 - z))
                    cells.fill_if_empty(x + across, y + along, ground + z, Kind::leaves);
}

/// Hills with caves beneath, trees and lakes.
inline Cells world() {
    Cells cells{208, 30};
    for (int column = 0; column < cells.side * cells.side; ++column) {
        const int x = column % cells.side;
        const int y = column / cells.side;
        const int top = ground_height(x, y);
        for (int z = 0; z <= top; ++z) {
            const double hollow =
                std::sin(x / 4.1 + z) + std::sin(y / 3.7 - z / 2.0) + std::sin((x - y) / 6.3 + z / 1.7);
            const Kind cover = top <= lake_level ? Kind::sand : z == top ? Kind::grass : Kind::dirt;
            if (z == 0 || z > top - 3 || hollow < 1.1) cells.fill_if_empty(x, y, z, z > top - 3 ? cover : Kind::stone);
        }
        for (int z = top + 1; z <= lake_level; ++z) cells.fill_if_empty(x, y, z, Kind::water);
        if (top > lake_level && scrambled(column, 110) == 0) plant_tree(cells, x, y, top);
    }
    return cells;
}

/// A cube with a tenth of its cells empty.
inline Cells sponge() {
    Cells cells{128, 128};
    for (int cell = 0; cell < 128 * 128 * 128; ++cell)
        if (scrambled(cell, 10) != 0)
            cells.fill_if_empty(cell % 128, cell / 128 % 128, cell / (128 * 128), Kind::stone);
    return cells;
}

/// The ground under the sparks is 80 by 45 tiles.
inline Kind tile_at(int x, int y) { return static_cast<Kind>(1 + scrambled(x / 3 + 100 * (y / 3), 5)); }

struct Spark {
    float x, y, z, size;
    std::array<std::uint8_t, 4> color;
};
inline constexpr int spark_count = 20000;
inline constexpr int spark_life = 20;  ///< In ticks.

inline int spark_age(int spark, int tick) { return (tick + spark) % spark_life; }

inline Spark spark_at(int spark, int tick) {
    const int seed = 5 * (spark + spark_count * ((tick + spark) / spark_life));
    const auto part = [seed](int which) { return static_cast<float>(scrambled(seed + which) >> 16U) / 65536; };
    const float age = static_cast<float>(spark_age(spark, tick)) / spark_life;
    return {80 * part(0) + (6 * part(2) - 3) * age,
            45 * part(1) + (6 * part(3) - 3) * age,
            1 + 2 * part(4),
            0.35f * (1 - 0.8f * age),
            {255, static_cast<std::uint8_t>(120 + spark % 4 * 40), 60, static_cast<std::uint8_t>(230 * (1 - age))}};
}

// In styles, each block of a layer has a colour of its own, and starts the water's frames at a time of its own.
inline constexpr int styles_columns = 500;
inline constexpr int styles_rows = 400;

inline std::array<std::uint8_t, 4> style_color(int block) {
    const auto level = [bits = scrambled(block)](unsigned shift) {
        return static_cast<std::uint8_t>(bits >> shift | 128U);
    };
    return {level(0), level(8), level(16), 255};
}

/// The middle of the picture, from where it starts, in blocks. A pan moves by fractions of a pixel.
inline std::array<double, 2> pan_at(int tick) { return {6 * std::sin(tick / 47.0), 4 * std::sin(tick / 41.0)}; }

/// From a third to three times.
inline double zoom_at(int tick) { return std::pow(3, std::sin(tick * 0.21)); }

}  // namespace skewfall::bench::recipes
