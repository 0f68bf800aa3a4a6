#include <algorithm>
#include <cstdlib>

#include <game/bot/beam/shape.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules::beam {
namespace {

bool is_within(Point point, int reach) { return std::abs(point.x) <= reach && std::abs(point.y) <= reach; }

bool kicks_are_within(const Figure& figure, int reach) {
    for (const Orientation from : orientations)
        for (const Turn turn : turns)
            for (const Point kick : figure.kicks.at(from, turn))
                if (!is_within(kick, reach)) return false;
    return true;
}

/// The limits keep every shift of a column within its word.
bool is_small(const Figure& figure) {
    return figure.blocks.size() == 4 && kicks_are_within(figure, 4) &&
           is_within({figure.pivot.half_x, figure.pivot.half_y}, 4) &&
           std::ranges::all_of(figure.blocks, [](Point block) { return is_within(block, 2); });
}

Facing facing_of(const Figure& figure, const Outlines& outlines, Orientation orientation) {
    const Outline& outline = outlines[orientation];
    Facing facing{.low = outline.bounds.low,
                  .xs = field_columns + 1 - outline.bounds.width(),
                  .twin = static_cast<int>(outline.twin)};
    const std::array<Point, 4> corners = corners_of(figure, {.position = Point{} - facing.low});
    for (std::size_t index = 0; index < 4; ++index) {
        facing.blocks[index] = figure.block(index, orientation) - facing.low;
        facing.corners[index] = corners[(static_cast<std::size_t>(orientation) + index) % 4];
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn)
        for (const Point kick : figure.kicks.at(orientation, turns[turn]))
            facing.kicks[turn].push_back(kick + outlines[orientation + turns[turn]].bounds.low - facing.low);
    return facing;
}

}  // namespace

bool can_search(const Mode& mode) {
    return mode.columns == field_columns && mode.rows + mode.hidden_rows <= most_field_rows && mode.walls.empty() &&
           std::ranges::all_of(mode.figures, is_small);
}

Shape::Shape(const Mode& mode, FigureIndex index) : figure{index}, spins{mode.figures[index].spins} {
    const Figure& source = mode.figures[index];
    const Outlines outlines{source};
    turns_freely = kicks_are_within(source, 2) && is_within({source.pivot.half_x, source.pivot.half_y}, 1);
    for (const Orientation orientation : orientations) {
        facings[static_cast<std::size_t>(orientation)] = facing_of(source, outlines, orientation);
        const std::vector<Point>& kicks = source.kicks.at(orientation, Turn::clockwise);
        turns_freely = turns_freely && !kicks.empty() && kicks.front() == Point{};
    }
    spawn = placement_of(spawned(mode, index));
    const Bounds box = bounds(source);
    if (spins) use = Use::spin;
    else if (box.width() == 1 || box.height() == 1) use = Use::quad;
}

Placement Shape::placement_of(const Piece& piece) const {
    const auto orientation = static_cast<std::uint8_t>(piece.orientation);
    const Point corner = piece.position + facings[orientation].low;
    return {orientation, static_cast<std::uint8_t>(corner.x), static_cast<std::uint8_t>(corner.y)};
}

Piece Shape::piece_at(const Placement& placement) const {
    return {figure, static_cast<Orientation>(placement.orientation),
            Point{placement.x, placement.y} - facings[placement.orientation].low};
}

bool Shape::fits(const Field& field, const Placement& placement) const {
    return std::ranges::none_of(facings[placement.orientation].blocks, [&](Point block) {
        return (field.columns[placement.x + block.x] & row_bit(placement.y + block.y)) != 0;
    });
}

}  // namespace skewfall::rules::beam
