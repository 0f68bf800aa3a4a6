#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

#include <SFML/Graphics.hpp>

#include <tools/bench/recipes.hpp>

#include "peers.hpp"

namespace peers {

namespace {

namespace recipes = skewfall::bench::recipes;
using recipes::Kind;
using Rgba = std::array<std::uint8_t, 4>;

constexpr int world_pitch = recipes::tile_side + 2;
constexpr Rgba plain_white{255, 255, 255, 255};
/// How far depth recedes in x and in y, under the default cabinet.
constexpr float recession = 0.35355f;

/// A row for each kind and a column for each frame, with edges that repeat into gutters. The last row is white.
std::vector<Rgba> world_atlas() {
    std::vector<Rgba> texels;
    const auto in_tile = [](int at) { return std::clamp(at % world_pitch - 1, 0, recipes::tile_side - 1); };
    for (int y = 0; y < (recipes::kind_count + 1) * world_pitch; ++y)
        for (int x = 0; x < recipes::water_frames * world_pitch; ++x)
            texels.push_back(
                y / world_pitch == recipes::kind_count
                    ? plain_white
                    : recipes::texel(static_cast<Kind>(y / world_pitch), x / world_pitch, in_tile(x), in_tile(y)));
    return texels;
}

/// In blocks, with y up.
struct Parallelogram {
    sf::Vector2f corner, right, down;
};

void add_face(std::vector<sf::Vertex>& vertices, const Parallelogram& face, int row, int frame, Rgba color,
              float shade = 1) {
    const auto level = [shade](std::uint8_t full) {
        return static_cast<std::uint8_t>(std::lround(shade * static_cast<float>(full)));
    };
    const sf::Color shaded{level(color[0]), level(color[1]), level(color[2]), color[3]};
    const sf::Vector2f first{static_cast<float>(frame * world_pitch + 1), static_cast<float>(row * world_pitch + 1)};
    for (const sf::Vector2f part : {sf::Vector2f{0, 0}, {1, 0}, {1, 1}, {0, 1}})
        vertices.emplace_back(face.corner + part.x * face.right + part.y * face.down, shaded,
                              first + part * float{recipes::tile_side});
}

sf::Vector2f isometric(float x, float y, float z) { return {0.8660254f * (x + y), z + (y - x) / 2}; }

/// Back to front: the faces that no neighbour hides, and that come within `reach` of `middle`.
std::vector<sf::Vertex> faces_of(const recipes::Cells& cells, sf::Vector2f middle, sf::Vector2f reach) {
    std::vector<sf::Vertex> vertices;
    const auto add_cell = [&](int x, int y, int z, Kind kind) {
        const auto shows = [kind](Kind next) {
            return next == Kind::empty || next == Kind::leaves || (next == Kind::water && kind != next);
        };
        const sf::Vector2f near =
            isometric(static_cast<float>(x) + 0.5f, static_cast<float>(y) - 0.5f, static_cast<float>(z));
        if (std::abs(near.x - middle.x) > reach.x || std::abs(near.y - middle.y) > reach.y) return;
        const sf::Vector2f along_x = isometric(1, 0, 0);
        const sf::Vector2f along_y = isometric(0, 1, 0);
        const int row = static_cast<int>(kind);
        if (shows(cells.at(x + 1, y, z))) add_face(vertices, {near, along_y, {0, -1}}, row, 0, plain_white, 0.65f);
        if (shows(cells.at(x, y - 1, z)))
            add_face(vertices, {near - along_x, along_x, {0, -1}}, row, 0, plain_white, 0.85f);
        if (shows(cells.at(x, y, z + 1)))
            add_face(vertices, {near - along_x + along_y, along_x, -along_y}, row, 0, plain_white);
    };
    for (int z = 0; z < cells.height; ++z)
        for (int y = cells.side - 1; y >= 0; --y)
            for (int x = 0; x < cells.side; ++x)
                if (cells.at(x, y, z) != Kind::empty) add_cell(x, y, z, cells.at(x, y, z));
    return vertices;
}

Parallelogram front_of(float x, float y, float size) { return {{x - size / 2, y + size / 2}, {size, 0}, {0, -size}}; }

void add_sparks(std::vector<sf::Vertex>& vertices, std::vector<recipes::Spark>& sparks, int tick) {
    for (int index = 0; recipes::Spark & spark : sparks) spark = recipes::spark_at(index++, tick);
    std::ranges::sort(sparks, {}, &recipes::Spark::z);
    for (const auto& [x, y, z, size, color] : sparks) {
        const Parallelogram front = front_of(x - z * recession, y - z * recession, size);
        const sf::Vector2f back{size * recession, size * recession};
        add_face(vertices, {front.corner + front.right, back, front.down}, recipes::kind_count, 0, color, 0.7f);
        add_face(vertices, {front.corner + back, front.right, -back}, recipes::kind_count, 0, color, 0.5f);
        add_face(vertices, front, recipes::kind_count, 0, color);
    }
}

/// Calls `visit(x, y, front)` for the cells of one layer that are within the picture.
void for_each_tile(sf::Vector2f middle, auto visit) {
    for (int y = static_cast<int>(middle.y - 22); y <= static_cast<int>(middle.y + 23); ++y)
        for (int x = static_cast<int>(middle.x - 39.5f); x <= static_cast<int>(middle.x + 40.5f); ++x)
            visit(x, y, front_of(static_cast<float>(x), static_cast<float>(y), 1));
}

/// Moves the water's row of the atlas on to its present frame.
constexpr const char* water_shader = R"(
    uniform float shift;
    void main() {
        gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
        gl_TexCoord[0] = gl_TextureMatrix[0] * (gl_MultiTexCoord0 + vec4(shift * step(126.0, gl_MultiTexCoord0.y), 0.0, 0.0, 0.0));
        gl_FrontColor = gl_Color;
    })";

class WorldStage {
public:
    WorldStage() {
        atlas_.create(recipes::water_frames * world_pitch, (recipes::kind_count + 1) * world_pitch);
        atlas_.update(world_atlas().front().data());
        atlas_.setSmooth(true);
        states.texture = &atlas_;
    }

    void begin(sf::Vector2f middle, double zoom = 1) {
        window.setView({middle, sf::Vector2f{target_width, -target_height} / static_cast<float>(16 * zoom)});
        window.clear({background[0], background[1], background[2]});
    }

    sf::RenderWindow window{sf::VideoMode{target_width, target_height}, "sfml", sf::Style::None};
    sf::RenderStates states;

private:
    sf::Texture atlas_;
};

sf::Vector2f panned(sf::Vector2f middle, int tick) {
    const auto [x, y] = recipes::pan_at(tick);
    return middle + sf::Vector2f{static_cast<float>(x), static_cast<float>(y)};
}

void run_cells(const Options& options) {
    const bool is_sponge = options.scene == "sponge";
    const bool zooms = options.scene == "world-zoom";
    const bool pans = !zooms && options.scene != "world-still";
    const sf::Vector2f middle = is_sponge ? isometric(127, 0, 127) : isometric(104, 104, 14);
    const std::vector<sf::Vertex> vertices = faces_of(is_sponge ? recipes::sponge() : recipes::world(), middle,
                                                      zooms  ? sf::Vector2f{121, 69}
                                                      : pans ? sf::Vector2f{47, 28}
                                                             : sf::Vector2f{41, 24});
    WorldStage stage;
    sf::VertexBuffer buffer{sf::Quads, sf::VertexBuffer::Static};
    sf::Shader shader;
    if (!buffer.create(vertices.size()) || !buffer.update(vertices.data()) ||
        !shader.loadFromMemory(water_shader, sf::Shader::Vertex))
        throw std::runtime_error{"SFML has no vertex buffers or shaders here"};
    stage.states.shader = &shader;
    if (is_sponge) stage.states.blendMode = sf::BlendNone;
    measure(options, [&](int tick) {
        const int frame = tick / 2 % recipes::water_frames;
        shader.setUniform("shift", static_cast<float>(frame * world_pitch));
        stage.begin(pans ? panned(middle, tick) : middle, zooms ? recipes::zoom_at(tick) : 1);
        stage.window.draw(buffer, stage.states);
    });
}

void run_layer(const Options& options) {
    const bool has_sparks = options.scene == "sparks";
    WorldStage stage;
    std::vector<sf::Vertex> vertices;
    std::vector<recipes::Spark> sparks(recipes::spark_count);
    const auto flush = [&](const sf::BlendMode& blending, const sf::Texture* texture) {
        stage.window.draw(vertices.data(), vertices.size(), sf::Quads, {blending, {}, texture, nullptr});
        vertices.clear();
    };
    measure(options, [&](int tick) {
        const sf::Vector2f middle = has_sparks ? sf::Vector2f{39.5f, 22} : panned({250, 200}, tick);
        stage.begin(middle);
        for_each_tile(middle, [&](int x, int y, const Parallelogram& front) {
            const int block = x + y * recipes::styles_columns;
            if (has_sparks) add_face(vertices, front, static_cast<int>(recipes::tile_at(x, y)), 0, plain_white);
            else
                add_face(vertices, front, 0, (50 * tick + block) / 100 % recipes::water_frames,
                         recipes::style_color(block));
        });
        flush(sf::BlendNone, stage.states.texture);
        if (!has_sparks) return;
        add_sparks(vertices, sparks, tick);
        flush(sf::BlendAlpha, nullptr);
    });
}

}  // namespace

void run_sfml_world(const Options& options) {
    if (options.scene == "sparks" || options.scene == "styles") run_layer(options);
    else if (options.scene == "world" || options.scene == "world-still" || options.scene == "world-zoom" ||
             options.scene == "sponge")
        run_cells(options);
    else throw std::runtime_error{"sfml-world does not draw " + options.scene};
}

}  // namespace peers
