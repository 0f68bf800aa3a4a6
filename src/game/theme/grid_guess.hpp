#pragma once

#include <optional>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// The square cells that `sheet` seems to be made of: it is a strip of them, or has lines at regular steps.
[[nodiscard]] std::optional<AtlasGrid> guess_grid(const Image& sheet);

}  // namespace skewfall::game
