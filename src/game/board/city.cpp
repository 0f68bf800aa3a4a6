#include <algorithm>
#include <array>
#include <cmath>

#include <game/board/city.hpp>
#include <game/board/valley.hpp>

namespace skewfall::game {
namespace {

struct Site {
    glm::ivec2 place;
    int height;  ///< Of its walls.
};

constexpr std::array sites{Site{{-42, 30}, 3},  Site{{44, 30}, 3},  Site{{-60, 30}, 3},  Site{{60, 28}, 3},
                           Site{{-51, 35}, 5},  Site{{52, 36}, 7},  Site{{-35, 37}, 5},  Site{{36, 38}, 5},
                           Site{{-44, 44}, 9},  Site{{44, 46}, 9},  Site{{-60, 42}, 9},  Site{{61, 41}, 11},
                           Site{{-36, 52}, 13}, Site{{36, 54}, 15}, Site{{-53, 51}, 13}, Site{{53, 53}, 15},
                           Site{{-22, 36}, 5},  Site{{22, 36}, 5}};
constexpr int first_buildings = 4;

/// A natural colour, drawn toward the theme's so that the world is quiet, and hazier with distance.
Color scenery_color(Color natural, int distance, const ThemeColors& colors) {
    const int band = std::max(distance - 28, 0) / 4;
    const float haze = static_cast<float>(band) / 15;
    Color color =
        mix(mix(natural, colors.backdrop_near, 0.58f), mix(colors.backdrop_far, colors.background, 0.7f), haze);
    color.a = 255;
    return color;
}

Color ground_color(int height, float chance) {
    if (height <= 0) return mix({50, 130, 190}, {10, 34, 96}, static_cast<float>(-height) / 4);
    if (height == 1) return {176, 150, 112};
    const int line = height + (chance < 0.5f ? 0 : 1);
    if (line > 11) return {240, 240, 255};
    if (line > 6) return {112, 108, 128};
    return chance < 0.25f ? Color{58, 128, 84} : Color{52, 118, 80};
}

/// Adds blocks round one column, and remembers them.
struct Builder {
    Scene& scene;
    const ThemeColors& colors;
    glm::ivec2 place;
    std::vector<Entity> made{};

    void block(glm::ivec3 offset, Color natural) { add(offset, scenery_color(natural, place.y, colors), 0); }
    void lamp(glm::ivec3 offset, float strength) {
        add(offset, mix(scenery_color(colors.accent, place.y, colors), colors.accent, strength), 1);
    }
    /// A square of blocks that reaches `reach` from the column.
    void layer(int y, int reach, Color natural) {
        for (int x = -reach; x <= reach; ++x)
            for (int z = -reach; z <= reach; ++z) block({x, y, z}, natural);
    }
    void add(glm::ivec3 offset, Color color, float glow) {
        const glm::ivec2 column = column_at(place);
        made.push_back(
            scene.spawn({.position = glm::ivec3{column.x, 0, column.y} + offset, .color = color, .glow = glow}));
    }
};

void build_tree(Builder& builder, int ground, float chance) {
    const Color leaves = chance < 0.2f ? Color{190, 96, 140} : Color{26, 104, 84};
    const int crown = ground + (chance < 0.6f ? 2 : 3);
    for (int y = ground + 1; y < crown; ++y) builder.block({0, y, 0}, {96, 62, 50});
    builder.layer(crown, 1, leaves);
    for (const glm::ivec2 step : {glm::ivec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        builder.block({step.x, crown + 1, step.y}, leaves);
    builder.block({0, crown + 2, 0}, leaves);
}

/// Three blocks square, with lit windows on the two sides that show.
void build_house(Builder& builder, int height, Color wall, Color roof) {
    const int ground = std::max(ground_height(builder.place), village_height);
    for (int y = std::max(ground - 3, 1); y <= ground + height; ++y) builder.layer(y, 1, wall);
    for (int y = ground + 2; y < ground + height; y += 2) {
        builder.lamp({0, y, 1}, 0.3f + 0.4f * chance_at({y, builder.place.x}));
        builder.lamp({1, y, 0}, 0.3f + 0.4f * chance_at({builder.place.x, y}));
    }
    const int eaves = ground + height + 1;
    builder.layer(eaves, 1, roof);
    for (int along = -1; along <= 1; ++along) builder.block({height > 5 ? 0 : along, eaves + 1, 0}, roof);
}

void build_landmarks(Scene& scene, const ThemeColors& colors) {
    Builder windmill{scene, colors, {-53, 9}};
    build_house(windmill, 5, {205, 190, 170}, {130, 70, 70});
    Builder lighthouse{scene, colors, {53, 9}};
    for (int y = 2; y < 10; ++y) lighthouse.layer(y, 1, y / 2 % 2 == 0 ? Color{225, 220, 225} : Color{215, 70, 80});
    for (const int y : {10, 11}) lighthouse.lamp({0, y, 0}, 1);
    lighthouse.block({0, 12, 0}, {215, 70, 80});
}

bool has_tree(glm::ivec2 place, int height) {
    const auto is_near = [place](const Site& site) {
        return std::abs(site.place.x - place.x) < 6 && place.y < site.place.y + 4 && place.y > site.place.y - 9;
    };
    return height >= village_height && height < 7 && place.y > 18 && chance_at(place) < 0.028f &&
           std::ranges::none_of(sites.begin(), sites.begin() + 8, is_near);
}

/// Only the blocks that can be seen are added: those above the two columns in front.
void build_ground(Scene& scene, const ThemeColors& colors) {
    constexpr int across = 2 * valley_reach + 1;
    const auto index = [](int x, int y) {
        return static_cast<std::size_t>(std::ptrdiff_t{y} * across + x + valley_reach);
    };
    std::vector<int> heights(index(-valley_reach, valley_depth + 1));
    const auto for_each_place = [](auto visit) {
        for (int y = 0; y <= valley_depth; ++y)
            for (int x = y % 2 - valley_reach; x <= valley_reach; x += 2) visit(x, y);
    };
    for_each_place([&](int x, int y) { heights[index(x, y)] = ground_height({x, y}); });
    const auto top_at = [&](int x, int y) {
        return std::abs(x) > valley_reach || y < 0 || y > valley_depth ? 0 : std::max(heights[index(x, y)], 0);
    };
    Builder builder{scene, colors, {}};
    for_each_place([&](int x, int y) {
        builder.place = {x, y};
        builder.made.clear();
        const int height = heights[index(x, y)];
        const int top = top_at(x, y);
        const float chance = chance_at({y, x});
        builder.block({0, top, 0}, ground_color(height, chance));
        const int lowest = std::min(top_at(x - 1, y - 1), top_at(x + 1, y - 1));
        for (int level = lowest + 1; level < top; ++level) builder.block({0, level, 0}, ground_color(level, chance));
        if (has_tree({x, y}, height)) build_tree(builder, top, chance);
    });
}

}  // namespace

City::City(const ThemeColors& colors) : colors_{colors} {
    build_ground(scene_, colors);
    build_landmarks(scene_, colors);
    set_level(1);
}

void City::set_level(int level) {
    const auto wanted = std::min(static_cast<std::size_t>(first_buildings + std::max(level - 1, 0)), sites.size());
    for (; buildings_.size() > wanted; buildings_.pop_back())
        for (const Entity block : buildings_.back()) scene_.destroy(block);
    while (buildings_.size() < wanted) {
        const Site& site = sites[buildings_.size()];
        Builder builder{scene_, colors_, site.place};
        build_house(builder, site.height, {190, 170, 160},
                    buildings_.size() % 3 == 1 ? Color{70, 130, 190} : Color{200, 84, 76});
        buildings_.push_back(std::move(builder.made));
    }
}

}  // namespace skewfall::game
