#pragma once

#include <game/view/wardrobe.hpp>
#include <rules/random.hpp>

namespace skewfall::game {

/// Has small cubes that show `clip` burst from `from` at the scene's time `start`, which may be still to come.
void throw_debris(Scene& scene, rules::Random& random, glm::vec2 from, const TintedClip& clip, Milliseconds start);

/// Puts all debris where it is at the scene's time, and removes what is spent.
void move_debris(Scene& scene);

}  // namespace skewfall::game
