#include <algorithm>
#include <set>
#include <utility>

#include <rules/board.hpp>
#include <rules/mode.hpp>

namespace skewfall::rules {
namespace {

std::optional<std::string> find_shape_fault(const Figure& figure) {
    if (figure.blocks.empty()) return "has no blocks";
    if (figure.blocks.size() > UINT16_MAX) return "has more than " + std::to_string(UINT16_MAX) + " blocks";
    if ((figure.pivot.half_x + figure.pivot.half_y) % 2 != 0)
        return "has its pivot on a cell's edge, where turning would leave the grid";
    std::set<std::pair<int, int>> seen;
    for (const auto& [x, y] : figure.blocks)
        if (!seen.emplace(x, y).second) return "has two blocks at " + std::to_string(x) + "," + std::to_string(y);
    return std::nullopt;
}

std::optional<std::string> find_size_fault(const Figure& figure, const Mode& mode) {
    const Bounds box = bounds(figure);
    if (box.width() > mode.columns)
        return "is " + std::to_string(box.width()) + " wide, but the board has " + std::to_string(mode.columns) +
               " columns";
    if (mode.rows + figure.spawn_shift.y < 0) return "spawns below the floor";
    if (const int needed = box.height() + figure.spawn_shift.y; needed > mode.hidden_rows)
        return "needs " + std::to_string(needed) + " hidden rows to spawn in, but the board has " +
               std::to_string(mode.hidden_rows);
    return std::nullopt;
}

bool has_empty_table(const Scoring& scoring) {
    return scoring.lines.empty() || scoring.mini_spin.empty() || scoring.spin.empty() || scoring.perfect_clear.empty();
}

bool has_negative_setting(const Mode& mode) {
    const auto negative = [](auto time) { return time.count() < 0; };
    return std::min({mode.previews, mode.lines_per_level, mode.lock_resets}) < 0 || negative(mode.lock_delay) ||
           negative(mode.clear_pause) || std::ranges::any_of(mode.gravity, negative);
}

}  // namespace

std::vector<Microseconds> standard_gravity() {
    // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, stored because `pow` differs between platforms.
    constexpr std::array times{1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
                               42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   833};
    return {times.begin(), times.end()};
}

std::optional<std::string> find_fault(const Figure& figure, const Mode& mode) {
    std::optional<std::string> fault = find_shape_fault(figure);
    if (!fault) fault = find_size_fault(figure, mode);
    if (!fault) return std::nullopt;
    return (figure.name.empty() ? "the figure " : "the figure \"" + figure.name + "\" ") + *fault;
}

std::optional<std::string> find_fault(const Mode& mode) {
    if (mode.columns < 1 || mode.rows < 1 || mode.hidden_rows < 0) return "the board has no cells";
    if (mode.columns > max_board_side || mode.rows > max_board_side - mode.hidden_rows)
        return "the board is more than " + std::to_string(max_board_side) + " cells wide, or high with its hidden rows";
    if (mode.figures.empty()) return "there are no figures";
    if (mode.figures.size() > Cell::garbage) return "there are more than " + std::to_string(Cell::garbage) + " figures";
    if (mode.gravity.empty() || has_empty_table(mode.scoring)) return "a table of gravity or of points is empty";
    if (mode.start_level < 1) return "the start level is less than 1";
    if (has_negative_setting(mode)) return "a time or a count is negative";
    for (const Figure& figure : mode.figures)
        if (auto fault = find_fault(figure, mode)) return fault;
    return std::nullopt;
}

}  // namespace skewfall::rules
