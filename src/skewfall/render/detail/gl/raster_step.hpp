#pragma once

namespace skewfall::detail {

/// The step that the rasteriser rounds vertices to, in pixels: a 256th at the finest. Only a sixteenth is promised, and
/// some drivers report that for finer hardware, so such an answer is checked by drawing. Call it under a StateGuard.
[[nodiscard]] double raster_step();

}  // namespace skewfall::detail
