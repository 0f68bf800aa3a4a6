#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

namespace join = rules::join;
using rules::Joins;

constexpr Joins with_filled_corners(Joins joins) {
    for (const rules::JoinCorner& corner : rules::join_corners)
        if (corner.is_between(joins)) joins |= corner.bit;
    return joins;
}

/// The joins of each cell, row by row.
constexpr auto sheet_joins = [] {
    using namespace rules::join;
    constexpr std::array<Joins, 4> by_column{0, right, horizontal, left};
    constexpr std::array<Joins, 4> by_row{down, vertical, up, 0};
    constexpr std::array<Joins, 8> with_inner_corners{right | down, left | down, horizontal | up,   vertical | right,
                                                      right | up,   left | up,   horizontal | down, vertical | left};
    std::array<Joins, std::size_t{connected_columns} * connected_rows> cells{};
    std::size_t next = 0;
    for (const Joins row : by_row)
        for (const Joins column : by_column) cells[next++] = with_filled_corners(row | column);
    for (const Joins joins : with_inner_corners) cells[next++] = joins;
    return cells;
}();

bool has_own_cell(Joins joins) { return std::ranges::find(sheet_joins, joins) != sheet_joins.end(); }

TexelRect cell_in(TexelRect sheet, Joins joins) {
    const int side = sheet.width / connected_columns;
    const auto [column, row] = connected_cell(joins);
    return {sheet.x + column * side, sheet.y + row * side, side, side};
}

/// The cell with no inner corners, and a quarter of a bend for each one that `joins` has.
Image assembled_cell(const Image& image, TexelRect sheet, Joins joins) {
    Image cell = part_of(image, cell_in(sheet, joins));
    for (const rules::JoinCorner& corner : rules::join_corners) {
        const TexelRect to = quarter_of(cell.rect(), corner);
        if (corner.is_inner(joins) && cell.contains(to))
            copy_pixels(image, quarter_of(cell_in(sheet, corner.sides), corner), cell, to.x, to.y);
    }
    return cell;
}

/// The joins of the cell that has the joins `shown` once it is flipped and turned.
Joins stored_joins(Joins shown, FrameTurn turn) {
    std::vector<rules::Point> neighbours;
    const auto add_if_joined = [&](Joins bit, rules::Point step) {
        const glm::ivec2 stored{2.0 * turn.source_of({(1 + step.x) / 2.0, (1 - step.y) / 2.0})};
        if ((shown & bit) != 0) neighbours.push_back({stored.x - 1, 1 - stored.y});
    };
    for (const rules::JoinCorner& corner : rules::join_corners) {
        add_if_joined(corner.bit, corner.step);
        add_if_joined(corner.sides & join::horizontal, {corner.step.x, 0});
        add_if_joined(corner.sides & join::vertical, {0, corner.step.y});
    }
    return rules::joins_at({}, [&](rules::Point cell) { return std::ranges::count(neighbours, cell) > 0; });
}

/// How many texels lie between (x, y) of a cell and the outline of its piece. At most `side`.
int depth_in_piece(int x, int y, int side, Joins joins) {
    const int across = std::min(x, side - 1 - x);
    const int along = std::min(y, side - 1 - y);
    const rules::JoinCorner& corner = rules::join_corners[(x == across ? 0U : 1U) + (y == along ? 0U : 2U)];
    if (corner.is_inner(joins)) return std::max(across, along);
    const auto is_joined = [&](Joins direction) { return (joins & corner.sides & direction) != 0; };
    return std::min(is_joined(join::horizontal) ? side : across, is_joined(join::vertical) ? side : along);
}

Image outline_cell(Joins joins) {
    constexpr int side = 32;
    constexpr std::array<std::uint8_t, 4> alpha_by_depth{0, 200, 200, 44};
    Image cell{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto depth = static_cast<std::size_t>(depth_in_piece(x, y, side, joins));
            cell.at(x, y) = {255, 255, 255, alpha_by_depth[std::min(depth, alpha_by_depth.size() - 1)]};
        }
    }
    return cell;
}

}  // namespace

bool is_connected_sheet(PixelSize size) {
    return !size.empty() && size.width % connected_columns == 0 &&
           size.height == size.width / connected_columns * connected_rows;
}

rules::Point connected_cell(Joins joins) {
    const Joins nearest = has_own_cell(joins) ? joins : with_filled_corners(joins);
    const auto index = static_cast<int>(std::ranges::find(sheet_joins, nearest) - sheet_joins.begin());
    return {index % connected_columns, index / connected_columns};
}

TexelRect quarter_of(TexelRect cell, const rules::JoinCorner& corner) {
    const int half = cell.width / 2;
    const int far = cell.width - half;
    return {cell.x + (corner.step.x > 0 ? far : 0), cell.y + (corner.step.y < 0 ? far : 0), half, half};
}

Image draw_connected_sheet(const std::function<Image(Joins)>& draw) {
    Image sheet;
    for (const Joins joins : sheet_joins) {
        const Image cell = draw(joins);
        if (sheet.size().empty()) sheet = Image{{cell.width() * connected_columns, cell.height() * connected_rows}};
        const TexelRect to = cell_in(sheet.rect(), joins);
        copy_pixels(cell, cell.rect(), sheet, to.x, to.y);
    }
    return sheet;
}

Image reduced_sheet(Image sheet, int longest) {
    if (sheet.width() <= longest * connected_columns) return sheet;
    return draw_connected_sheet(
        [&](Joins joins) { return reduced(part_of(sheet, cell_in(sheet.rect(), joins)), longest); });
}

SharedSprite sheet_sprite_of(Image sheet, std::optional<Filter> filter, std::string source) {
    const Filter usual = usual_filter(sheet.width() / connected_columns);
    return sprite_of(std::move(sheet), filter.value_or(usual), std::move(source));
}

SharedClip joined_clip(SharedClip sheets, Joins joins) {
    using CellOfSheet = std::tuple<std::shared_ptr<const Texture>, int, int, int, Joins>;
    std::map<CellOfSheet, std::shared_ptr<const Texture>> assembled;
    for (auto& [sprite, duration] : sheets.frames) {
        const TexelRect sheet = sprite.rect.value_or(sprite.texture->image.rect());
        const Joins stored = stored_joins(joins, sprite.turn);
        if (has_own_cell(stored)) {
            sprite.rect = cell_in(sheet, stored);
            continue;
        }
        std::shared_ptr<const Texture>& cell = assembled[{sprite.texture, sheet.x, sheet.y, sheet.width, stored}];
        if (!cell)
            cell = sprite_of(assembled_cell(sprite.texture->image, sheet, stored), sprite.texture->filter).texture;
        sprite.texture = cell;
        sprite.rect.reset();
    }
    return sheets;
}

SharedClip outline_sheet() { return {{{sheet_sprite_of(draw_connected_sheet(outline_cell))}}, forever}; }

}  // namespace skewfall::game
