#include <algorithm>

#include <game/rules/figure.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules {

KickTable general_kicks() {
    KickTable table;
    for (const Orientation from : orientations) {
        for (const Turn turn : turns) {
            const int side = turn == Turn::anticlockwise ? -1 : 1;
            table.at(from, turn) = {{0, 0}, {-side, 0}, {side, 0}, {0, 1}, {-2 * side, 0}, {2 * side, 0}};
        }
    }
    return table;
}

Bounds bounds(const Figure& figure, Orientation orientation) {
    Bounds box{figure.block(0, orientation), figure.block(0, orientation)};
    for (std::size_t index = 1; index < figure.blocks.size(); ++index) {
        const Point block = figure.block(index, orientation);
        box.low = {std::min(box.low.x, block.x), std::min(box.low.y, block.y)};
        box.high = {std::max(box.high.x, block.x), std::max(box.high.y, block.y)};
    }
    return box;
}

Outlines::Outlines(const Figure& figure) {
    std::array<std::uint64_t, orientations.size()> shapes{};  // Sums of hashes, which need no sorting to compare.
    for (std::size_t index = 0; index < orientations.size(); ++index) {
        const Bounds box = bounds(figure, orientations[index]);
        for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
            const Point cell = figure.block(block, orientations[index]) - box.low;
            shapes[index] += Random{static_cast<Seed>(cell.x) << 32 | static_cast<Seed>(cell.y)}.next();
        }
        outlines_[index] = {box, static_cast<Orientation>(std::ranges::find(shapes, shapes[index]) - shapes.begin())};
    }
}

bool same_cells(const Outlines& outlines, const Piece& a, const Piece& b) {
    const Outline& of_a = outlines[a.orientation];
    const Outline& of_b = outlines[b.orientation];
    return of_a.twin == of_b.twin && a.position + of_a.bounds.low == b.position + of_b.bounds.low;
}

}  // namespace skewfall::rules
