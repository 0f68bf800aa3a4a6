#pragma once

#include <game/board/block_clip_table.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {

/// Small cubes that fly from one cell, fall and shrink. Speeds are in cells a second.
struct Burst {
    glm::vec2 from{0};
    TintedClip clip;
    Milliseconds start{0};  ///< On the scene's clock. It may be in the future.
    int count = 1;
    glm::vec2 velocity{0};
    glm::vec2 scatter{0};    ///< The most by which a cube's velocity differs, each way.
    Milliseconds life{600};  ///< On average.
    float edge = 0.3f;       ///< On average.
    float tumble = 0;        ///< The most that a cube turns about each axis, in degrees a second.
};

/// The cubes fly behind the board. Only about `share` of them are thrown.
void throw_debris(Scene& scene, rules::Random& random, const Burst& burst, float share = 1);

/// Moves all debris to its position at the scene's time, and removes any that has expired.
void move_debris(Scene& scene);

}  // namespace skewfall::game
