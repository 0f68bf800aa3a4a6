#include <stdexcept>

#include <SFML/Graphics.hpp>

#include "peers.hpp"

namespace peers {
namespace {

struct SfmlStage {
    sf::RenderWindow window{sf::VideoMode{target_width, target_height}, "sfml", sf::Style::None};
    sf::Texture atlas;
    sf::RenderStates states{sf::BlendNone};

    SfmlStage() {
        atlas.create(atlas_width, atlas_height);
        atlas.update(make_atlas().data());
        states.texture = &atlas;
    }
    void clear() { window.clear({background[0], background[1], background[2]}); }
};

/// The phase rides in the vertex's alpha, so a frame uploads one uniform and no vertices.
constexpr const char* animating_shader = R"(
    uniform float tick;
    void main() {
        float frame = floor(mod(gl_Color.a * 255.0 + tick + 0.5, 10.0));
        gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
        gl_TexCoord[0] = gl_TextureMatrix[0] * (gl_MultiTexCoord0 + vec4(24.0 * frame, 0.0, 0.0, 0.0));
        gl_FrontColor = vec4(gl_Color.rgb, 1.0);
    })";

}  // namespace

void run_sfml(const Options& options, const Scene& scene) {
    SfmlStage stage;
    sf::VertexArray vertices{sf::Quads, scene.most_corners()};

    measure(options, [&](int tick) {
        const bool keep_geometry = scene.is_static() && tick > 0;
        sf::Vertex* const first = &vertices[0];
        sf::Vertex* vertex = first;
        scene.for_each_block(tick, [&](const Block& block, Point origin) {
            scene.for_each_corner(block, origin, tick, [&](Point at, Point texel, std::uint8_t shade) {
                if (!keep_geometry) {
                    vertex->position = {at.x, at.y};
                    // sf::Color's constructor is not inline.
                    vertex->color.r = vertex->color.g = vertex->color.b = shade;
                }
                vertex++->texCoords = {texel.x, texel.y};
            });
        });
        stage.clear();
        stage.window.draw(first, static_cast<std::size_t>(vertex - first), sf::Quads, stage.states);
    });
}

void run_sfml_shader(const Options& options, const Scene& scene) {
    if (!scene.is_static()) throw std::runtime_error{"sfml-shader draws only board, wall and terrain"};
    SfmlStage stage;
    std::vector<sf::Vertex> vertices;
    scene.for_each_block(0, [&](const Block& block, Point origin) {
        scene.for_each_corner(block, origin, clip_frames - block.phase, [&](Point at, Point texel, std::uint8_t shade) {
            vertices.push_back({{at.x, at.y}, {shade, shade, shade, block.phase}, {texel.x, texel.y}});
        });
    });
    sf::VertexBuffer buffer{sf::Quads, sf::VertexBuffer::Static};
    sf::Shader shader;
    if (!buffer.create(vertices.size()) || !buffer.update(vertices.data()) ||
        !shader.loadFromMemory(animating_shader, sf::Shader::Vertex))
        throw std::runtime_error{"SFML has no vertex buffers or shaders here"};
    stage.states.shader = &shader;

    measure(options, [&](int tick) {
        shader.setUniform("tick", static_cast<float>(tick % clip_frames));
        stage.states.transform = sf::Transform{}.translate(-scene.pan(tick).x, -scene.pan(tick).y);
        stage.clear();
        stage.window.draw(buffer, stage.states);
    });
}

}  // namespace peers
