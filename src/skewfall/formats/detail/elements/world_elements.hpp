#pragma once

#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Spawns the `<Heightmap>`, `<TextMap>`, `<Model>` and `<TileMap>` children of `root`. `blocks` must be reading for
/// `scene`.
void read_worlds(const XmlElement& root, BlockReader& blocks, Scene& scene);

}  // namespace skewfall::detail
