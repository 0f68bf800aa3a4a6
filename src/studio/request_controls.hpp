#pragma once

#include <optional>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/scene/sprite.hpp>

// The controls whose changes have the file opened again.
namespace skewfall::studio {

/// With no filter, each texture keeps its own.
void filter_controls(std::optional<Filter>& filter);

/// For an image of size `image`. Every number is kept within it.
void grid_controls(std::optional<Grid>& grid, PixelSize image);

/// A first guess at the cells of an image: squares as thick as a strip, or else of a size that tiles often are.
[[nodiscard]] Grid likely_grid(PixelSize image);

}  // namespace skewfall::studio
