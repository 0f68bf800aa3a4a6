#include <algorithm>
#include <cstdlib>

#include <game/rules/special.hpp>

namespace skewfall::rules {

bool Blast::covers(Point offset) const {
    if (std::abs(offset.x) > reach.x || std::abs(offset.y) > reach.y) return false;
    if (shape == BlastShape::cross) return offset.x == 0 || offset.y == 0;
    // The ellipse touches the outer edges of the farthest cells.
    const int width = 2 * reach.x + 1;
    const int height = 2 * reach.y + 1;
    const int across = 2 * offset.x * height;
    const int up = 2 * offset.y * width;
    return shape == BlastShape::box || across * across + up * up <= width * width * height * height;
}

Blast Special::blast_for(int lines) const {
    if (reach.empty()) return {};
    return {shape, reach[std::min(static_cast<std::size_t>(lines), reach.size()) - 1]};
}

}  // namespace skewfall::rules
