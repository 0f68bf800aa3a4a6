#include <stdexcept>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "peers.hpp"

namespace peers {

void run_sdl2(const Options& options, const Scene& scene) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("sdl2", 0, 0, target_width, target_height, SDL_WINDOW_OPENGL);
    SDL_Renderer* renderer = window != nullptr ? SDL_CreateRenderer(window, -1, 0) : nullptr;
    if (renderer == nullptr) throw std::runtime_error{SDL_GetError()};
    SDL_Texture* atlas =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, atlas_width, atlas_height);
    SDL_UpdateTexture(atlas, nullptr, make_atlas().data(), atlas_width * 4);
    SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, background[0], background[1], background[2], 255);

    std::vector<SDL_Vertex> vertices(scene.most_corners());
    std::vector<int> indices;
    for (std::size_t first = 0; first < vertices.size(); first += 4)
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(static_cast<int>(first) + corner);

    measure(options, [&](int tick) {
        const bool keep_geometry = scene.is_static() && tick > 0;
        SDL_Vertex* vertex = vertices.data();
        scene.for_each_block(tick, [&](const Block& block, Point origin) {
            scene.for_each_corner(block, origin, tick, [&](Point at, Point texel, std::uint8_t shade) {
                if (!keep_geometry) {
                    vertex->position = {at.x, at.y};
                    vertex->color = {shade, shade, shade, 255};
                }
                vertex++->tex_coord = {texel.x / atlas_width, texel.y / atlas_height};
            });
        });
        const auto count = static_cast<int>(vertex - vertices.data());
        SDL_RenderClear(renderer);
        SDL_RenderGeometry(renderer, atlas, vertices.data(), count, indices.data(), count / 4 * 6);
        SDL_RenderFlush(renderer);
    });
    SDL_Quit();
}

}  // namespace peers
