#pragma once

#include <cstdint>

#include <game/ui/painter.hpp>

namespace skewfall::studio {

/// A radial gradient that fills a picture.
struct Glow {
    Color middle;
    Color edge;

    bool operator==(const Glow&) const = default;
};

/// What the user wants behind the blocks.
struct Background {
    enum class Kind : std::uint8_t { own, checks, plain };

    Kind kind = Kind::own;
    Color color{128, 128, 128};  ///< Used if `kind` is `plain`.

    bool operator==(const Background&) const = default;
};

void background_controls(Background& background);

/// Covers all of the painter's target. `own` is what the file asks for.
void paint_background(game::Painter& painter, const Background& background, Glow own);

}  // namespace skewfall::studio
