#include <set>
#include <utility>

#include <game/rules/joins.hpp>

namespace skewfall::rules {

std::vector<Joins> joins_of(std::span<const Point> cells) {
    std::set<std::pair<int, int>> piece;
    for (const auto& [x, y] : cells) piece.emplace(x, y);
    std::vector<Joins> joins;
    joins.reserve(cells.size());
    for (const Point cell : cells)
        joins.push_back(joins_at(cell, [&piece](Point other) { return piece.contains({other.x, other.y}); }));
    return joins;
}

std::vector<Joins> joins_of(const Figure& figure, Orientation orientation) {
    std::vector<Point> cells(figure.blocks.size());
    for (std::size_t block = 0; block < cells.size(); ++block) cells[block] = figure.block(block, orientation);
    return joins_of(cells);
}

Joins joins_in_text(std::span<const std::string_view> rows, Point cell) {
    const auto letter_at = [rows](Point point) {
        if (point.x < 0 || point.y < 0 || point.y >= std::ssize(rows)) return '\0';
        const std::string_view row = rows[rows.size() - 1 - static_cast<std::size_t>(point.y)];
        return point.x < std::ssize(row) ? row[static_cast<std::size_t>(point.x)] : '\0';
    };
    return joins_at(cell, [&](Point other) { return letter_at(other) == letter_at(cell); });
}

std::vector<Joins> possible_joins(const Figure& figure) {
    std::set<Joins> whole;
    for (const Orientation orientation : orientations)
        for (const Joins joins : joins_of(figure, orientation)) whole.insert(joins);
    std::set<Joins> possible;
    for (const Joins joins : whole)
        for (Joins sides = 0; sides <= join::sides; ++sides) possible.insert(cut_joins(joins, sides));
    return {possible.begin(), possible.end()};
}

}  // namespace skewfall::rules
