#pragma once

#include <cstddef>

namespace skewfall {

/// The most blocks that fills, maps and models may bring a scene to. They are counted before any is spawned.
inline constexpr std::size_t most_blocks = 16'777'216;

}  // namespace skewfall
