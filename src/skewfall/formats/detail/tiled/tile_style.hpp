#pragma once

#include <skewfall/scene/sprite.hpp>

namespace skewfall::detail {

/// How a map's tiles look as blocks. The map itself says nothing of this.
struct TileStyle {
    Filter filter = Filter::crisp;
    bool flat_cutouts = false;  ///< A tile of which over a tenth is clear shows only on its block's front.
};

}  // namespace skewfall::detail
