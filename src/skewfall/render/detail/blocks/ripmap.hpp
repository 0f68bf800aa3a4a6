#pragma once

#include <skewfall/scene/sprite.hpp>

namespace skewfall::detail {

/// The room that `isolate_frame` takes.
[[nodiscard]] PixelSize isolated_size(PixelSize size, Filter filter);

/// Writes a frame from `corner` on, in its `isolated_size`: cut from its texture and premultiplied, so that no filter
/// can pick up a neighbour or a clear texel's colour.
///
/// Unless its filter is nearest, it comes with every halving of its width and, separately, of its height: a rip-map.
/// Mipmaps shrink both ways at once, which would blur a cube's thin sides along their length. Along an axis of n
/// texels, level k is `n >> k` long and begins at `2n - (2n >> k)`.
void isolate_frame(const Image& sheet, TexelRect rect, Filter filter, Color* corner);

}  // namespace skewfall::detail
