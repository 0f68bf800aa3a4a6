#pragma once

#include <game/theme/partial_theme.hpp>

namespace skewfall::game {

/// Round or holed art would float on the sides of a cube as loose shapes. If a look has such art and no sides of its
/// own, this sets the art on a dark ground and gives the cube plain sides. Glass, which is translucent all over, is
/// left alone unless it is connected, since it would then show the faces inside a piece.
/// With `has_shared_sides`, the look will inherit sides, so only its locked art can need this.
void add_backing(PartialLook& look, bool has_shared_sides);

}  // namespace skewfall::game
