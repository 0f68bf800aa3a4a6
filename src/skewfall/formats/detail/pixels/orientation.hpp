#pragma once

#include <skewfall/formats/detail/pixels/decoders.hpp>

namespace skewfall::detail {

/// Turns and mirrors the frames of `decoded` as its Exif data says. Data that cannot be read is ignored.
void turn_upright(DecodedImage& decoded);

}  // namespace skewfall::detail
