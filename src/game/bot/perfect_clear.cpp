// A depth-first search that tries the tidiest placements first, and remembers the positions that failed.

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <unordered_set>

#include <game/bot/beam/placements.hpp>
#include <game/bot/beam/tiling.hpp>
#include <game/bot/perfect_clear.hpp>

namespace skewfall::rules::beam {

namespace {

constexpr int piece_blocks = 4;

/// The pieces that are left.
struct Supply {
    std::size_t next = 0;  ///< In the puzzle's queue.
    std::optional<FigureIndex> held;
};

/// A set of values of (cells in even columns - cells in odd columns) / 2. Bit 32 stands for 0. Clearing a row changes
/// no cell's column, so the pieces must make up exactly the balance of the empty cells.
using Balances = std::uint64_t;
constexpr int even_balance = 32;

/// The balances of `sums`, each with one more piece added. `steps` has bit n set if that piece can add n or -n.
Balances with_piece(Balances sums, unsigned steps) {
    Balances result = 0;
    for (unsigned step = 0; step <= piece_blocks / 2; ++step)
        if ((steps >> step & 1U) != 0)
            result |= std::rotl(sums, static_cast<int>(step)) | std::rotr(sums, static_cast<int>(step));
    return result;
}

unsigned balance_steps(const Shape& shape) {
    unsigned steps = 0;
    for (const Facing& facing : shape.facings) {
        const auto odd = std::ranges::count_if(facing.blocks, [](Point block) { return block.x % 2 != 0; });
        steps |= 1U << static_cast<unsigned>(std::abs(odd - piece_blocks / 2));
    }
    return steps;
}

/// How hard the empty cells below `rows` look to fill. Nothing if they cannot be filled.
std::optional<int> untidiness(const Field& field, int rows, Balances possible) {
    const Rows all = rows_below(rows);
    int empty = 0;
    int balance = 0;
    int cost = 0;
    Rows before = all;
    for (std::size_t x = 0; x < field.columns.size(); ++x) {
        const Rows column = field.columns[x];
        if ((before | column) == all && empty % piece_blocks != 0) return std::nullopt;  // No piece can cross here.
        const int filled = count_rows(column);
        empty += rows - filled;
        balance += x % 2 == 0 ? rows - filled : filled - rows;
        cost += 3 * (height_of(column) - filled) + count_rows(before ^ column);
        before = column;
    }
    if ((std::rotr(possible, even_balance + balance / 2) & 1U) == 0) return std::nullopt;
    return cost + count_rows(before ^ all);
}

class ClearSearch {
public:
    ClearSearch(const Mode& mode, const ClearPuzzle& puzzle, const std::stop_token& stop)
        : mode_{&mode}, puzzle_{&puzzle}, stop_{&stop} {
        for (std::size_t figure = 0; figure < mode.figures.size(); ++figure)
            steps_.push_back(balance_steps(shapes_.emplace_back(mode, static_cast<FigureIndex>(figure))));
        if (shapes_.size() <= Tiling::most_figures) tiling_.emplace(shapes_);
    }

    ClearAnswer run() {
        const Field field = field_of(puzzle_->board);
        const int most_rows = std::min(puzzle_->rows, mode_->rows);
        for (int rows = std::max(puzzle_->board.stack_height(), 1); rows <= most_rows; ++rows) {
            const int empty = rows * field_columns - puzzle_->board.block_count();
            if (empty == 0 || empty % piece_blocks != 0) continue;
            options_.resize(static_cast<std::size_t>(empty / piece_blocks) + 1);
            if (fill(field, rows, {.held = puzzle_->held}, empty / piece_blocks))
                return {ClearAnswer::Kind::solved, moves_};
        }
        return {gave_up() ? ClearAnswer::Kind::gave_up : ClearAnswer::Kind::impossible, {}};
    }

private:
    struct Option {
        int cost = 0;
        Choice choice;
        Field field;
        int rows = 0;
        Supply supply;
    };

    [[nodiscard]] bool gave_up() const { return positions_ > most_clear_positions || stop_->stop_requested(); }

    /// Whether `pieces` more can fill the lowest `rows`. If so, `moves_` ends with them.
    bool fill(const Field& field, int rows, const Supply& supply, int pieces) {
        if (pieces == 0) return true;
        if (!can_be_tiled(field, rows, supply, pieces)) return false;
        const std::uint64_t rest =
            (supply.next << 16U | supply.held.value_or(Cell::nothing)) << 8U | static_cast<unsigned>(rows);
        if (gave_up() || !tried_.insert(Random{field.hash() ^ Random{rest}.next()}.next()).second) return false;
        ++positions_;
        return std::ranges::any_of(list_options(field, rows, supply, pieces), [&](const Option& option) {
            moves_.push_back(option.choice);
            const bool filled = fill(option.field, option.rows, option.supply, pieces - 1);
            if (!filled) moves_.pop_back();
            return filled;
        });
    }

    /// False only if the next `pieces`, and the one more that hold reaches, cannot fill the rows in any order.
    bool can_be_tiled(const Field& field, int rows, const Supply& supply, int pieces) {
        if (!tiling_ || rows > Tiling::most_rows) return true;
        Tiling::Stock stock;
        if (supply.held && mode_->hold) stock.add(*supply.held);
        const std::size_t reach = static_cast<std::size_t>(pieces) + (mode_->hold && !supply.held ? 1 : 0);
        for (std::size_t index = supply.next; index < std::min(supply.next + reach, puzzle_->queue.size()); ++index)
            stock.add(puzzle_->queue[index]);
        return tiling_->can_fill(field, rows, stock);
    }

    const std::vector<Option>& list_options(const Field& field, int rows, const Supply& supply, int pieces) {
        std::vector<Option>& options = options_[static_cast<std::size_t>(pieces)];
        options.clear();
        const std::vector<FigureIndex>& queue = puzzle_->queue;
        const auto [next, held] = supply;
        const std::optional<FigureIndex> current = next < queue.size() ? std::optional{queue[next]} : std::nullopt;
        const auto add = [&](FigureIndex figure, bool hold, Supply left) {
            add_options(options, field, shapes_[figure], {.choice = {.hold = hold}, .rows = rows, .supply = left},
                        balances_of(left, pieces - 1));
        };
        if (current) add(*current, false, {next + 1, held});
        if (mode_->hold && !(puzzle_->hold_spent && moves_.empty())) {
            if (held && held != current) add(*held, true, {next + 1, current});
            if (!held && next + 1 < queue.size()) add(queue[next + 1], true, {next + 2, current});
        }
        std::ranges::stable_sort(options, {}, &Option::cost);
        return options;
    }

    /// Adds a copy of `start` for each placement that could lead to a perfect clear.
    void add_options(std::vector<Option>& options, const Field& field, const Shape& shape, const Option& start,
                     Balances possible) {
        if (possible == 0 || !shape.fits(field, shape.spawn)) return;
        find_placements(field, puzzle_->board.height(), shape, shape.spawn, Spin::none, placements_);
        for (const Placement& placement : placements_) {
            Field after = field;
            shape.put(after, placement);
            if (height_of(after.used_rows()) > start.rows) continue;
            const Rows full = after.full_rows();
            after.remove(full);
            const int rows = start.rows - count_rows(full);
            if (const std::optional<int> cost = untidiness(after, rows, possible))
                options.push_back({*cost, {start.choice.hold, shape.piece_at(placement)}, after, rows, start.supply});
        }
    }

    /// What the next `pieces` of `supply` can add up to. With hold, any one of them can be passed over.
    [[nodiscard]] Balances balances_of(const Supply& supply, int pieces) const {
        Balances all = Balances{1} << even_balance;  // Of every piece so far.
        Balances but_one = 0;
        Balances result = pieces == 0 ? all : 0;
        int count = 0;
        const auto add = [&](FigureIndex figure) {
            but_one = with_piece(but_one, steps_[figure]) | all;
            all = with_piece(all, steps_[figure]);
            if (++count == pieces) result = all;
            else if (count > pieces && mode_->hold) result |= but_one;
        };
        if (supply.held && mode_->hold) add(*supply.held);
        for (std::size_t index = supply.next; index < puzzle_->queue.size() && count <= pieces; ++index)
            add(puzzle_->queue[index]);
        return result;
    }

    const Mode* mode_;
    const ClearPuzzle* puzzle_;
    const std::stop_token* stop_;
    std::vector<Shape> shapes_;
    std::vector<unsigned> steps_;               ///< By figure: see `with_piece`.
    std::vector<std::vector<Option>> options_;  ///< By the number of pieces still to place.
    std::optional<Tiling> tiling_;
    std::vector<Placement> placements_;
    std::unordered_set<std::uint64_t> tried_;
    std::vector<Choice> moves_;
    std::int64_t positions_ = 0;
};

}  // namespace

}  // namespace skewfall::rules::beam

namespace skewfall::rules {

ClearAnswer find_perfect_clear(const Mode& mode, const ClearPuzzle& puzzle, const std::stop_token& stop) {
    return beam::ClearSearch{mode, puzzle, stop}.run();
}

}  // namespace skewfall::rules
