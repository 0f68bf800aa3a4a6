#pragma once

#include <optional>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// The grid of square cells that `sheet` seems to have, if it is a strip of squares or has edges at regular steps.
[[nodiscard]] std::optional<AtlasGrid> guess_grid(const Image& sheet);

}  // namespace skewfall::game
