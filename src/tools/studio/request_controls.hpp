#pragma once

#include <optional>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/scene/sprite.hpp>

// The controls that reopen the file when they change.
namespace skewfall::studio {

/// With no filter, each texture keeps its own.
void filter_controls(std::optional<Filter>& filter);

/// For an image of size `image`. Every number is kept within it. The grid starts as the `likely` one.
void grid_controls(std::optional<AtlasGrid>& grid, PixelSize image, const AtlasGrid& likely);

}  // namespace skewfall::studio
