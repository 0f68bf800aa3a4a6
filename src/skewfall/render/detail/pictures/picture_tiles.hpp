#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <glm/vec4.hpp>

#include <skewfall/core/pixels.hpp>
#include <skewfall/geometry/picture.hpp>

namespace skewfall::detail {

/// Tiles, as the texels that tile.vert and tile.frag read.
struct TileBatch {
    /// The most in a list: all that OpenGL 3.3 promises of a buffer texture.
    static constexpr std::size_t most_texels = 65536;

    std::vector<glm::vec4> plain;  ///< For each tile of one colour: its corners, and the colour.
    std::vector<glm::vec4> edged;  ///< For each of the others: its corners, and where its code starts and ends.
    std::vector<glm::vec4> code;
};

/// Cuts a target whose edges are at `seen` into tiles that do not overlap, each with only those edges of `picture` that
/// pass through it, and hands them over a batch at a time. Where nothing is painted there is no tile.
void cut_into_tiles(const Picture& picture, const UserRect& seen, PixelSize target,
                    const std::function<void(const TileBatch&)>& take);

}  // namespace skewfall::detail
