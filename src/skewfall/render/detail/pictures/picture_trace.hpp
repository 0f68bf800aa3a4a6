#pragma once

#include <optional>

#include <skewfall/geometry/picture.hpp>
#include <skewfall/render/detail/pictures/picture_tape.hpp>

namespace skewfall::detail {

/// The part of `picture` that shows in `patch` of a target whose edges are at `seen`.
///
/// A tape repeats a part each time that it is used. If that would make one many times longer than the picture, this
/// gives nothing: ask again for smaller patches, where fewer parts matter. Throws Error if there are too many shapes
/// for that to help.
[[nodiscard]] std::optional<Tape> trace(const Picture& picture, const UserRect& seen, PixelSize target,
                                        const Box2& patch);

}  // namespace skewfall::detail
