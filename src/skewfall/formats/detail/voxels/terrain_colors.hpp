#pragma once

#include <vector>

#include <skewfall/scene/maps.hpp>

// The default colours of ground and water.
namespace skewfall::detail {

inline constexpr Color sea_blue{58, 132, 214};

/// From green lowland at `share` 0, through hills and rock, to snow at 1.
[[nodiscard]] Color terrain_color(float share);

/// The terrain colours, spread over the heights of `map`.
[[nodiscard]] std::vector<Heightmap::Band> terrain_bands(const Heightmap& map);

}  // namespace skewfall::detail
