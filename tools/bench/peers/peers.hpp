#pragma once

#include "measure.hpp"
#include "scene.hpp"

namespace peers {

/// glBegin, glEnd and a texture bind for each block.
void run_immediate(const Options& options, const Scene& scene);

/// One call of SDL_RenderGeometry.
void run_sdl2(const Options& options, const Scene& scene);

/// One sf::VertexArray.
void run_sfml(const Options& options, const Scene& scene);

/// An expert's SFML, for static scenes only: one sf::VertexBuffer, animated by an sf::Shader.
void run_sfml_shader(const Options& options, const Scene& scene);

/// The same for scenes with default settings: filtered and blended, and from a vertex array where the blocks change.
void run_sfml_world(const Options& options);

}  // namespace peers
