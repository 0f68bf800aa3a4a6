// A flood fill over a piece's positions, which moves all the rows of a column at once.

#include <game/bot/beam/placements.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::rules::beam {
namespace {

constexpr int facing_count = static_cast<int>(orientations.size());

/// A set of a piece's positions, by orientation and then by the column and row of its corner.
using Positions = std::array<ByColumn<Rows>, facing_count>;

/// This far above the stack, a piece that `turns_freely` can take any orientation and column.
constexpr int turning_room = 3;

/// `rows`, and every row that a piece can fall to from them.
Rows with_falls(Rows rows, Rows open) {
    for (int step = 1; step < 64; step *= 2) {
        rows |= rows >> step & open;
        open &= open >> step;
    }
    return rows;
}

/// The orientation that `turns[turn]` leads to.
int after(int o, std::size_t turn) { return (o + static_cast<int>(turns[turn])) % facing_count; }

class Flood {
public:
    Flood(const Field& field, int ceiling, const Shape& shape) : field_{&field}, shape_{&shape}, ceiling_{ceiling} {
        const Rows above = ~rows_below(ceiling);
        for (int o = 0; o < facing_count; ++o) {
            const Facing& facing = shape.facings[o];
            for (int x = 0; x < facing.xs; ++x) {
                Rows stack = 0;
                Rows roof = 0;
                for (const Point block : facing.blocks) {
                    stack |= field.columns[x + block.x] >> block.y;
                    roof |= above >> block.y;
                }
                open_[o][x] = ~(stack | roof | above);
                sky_[o][x] = open_[o][x] & ~rows_below(height_of(stack));
            }
        }
    }

    void run(const Placement& from, Spin wedged) {
        if (shape_->spins || wedged != Spin::none) find_spins(wedged);
        if (shape_->turns_freely && height_of(field_->used_rows()) + turning_room <= from.y &&
            from.y + turning_room <= ceiling_) {
            start_from_sky();
        } else {
            for (auto& columns : sources_) columns.fill(~0U);
            arrive(from.orientation, from.x, row_bit(from.y));
        }
        while (waiting_ != 0) {
            const int index = std::countr_zero(waiting_);
            waiting_ &= waiting_ - 1;
            spread(index / 16, index % 16);
        }
    }

    /// Better spins come first, so that they are the ones kept of placements that cover the same cells.
    void list(std::vector<Placement>& found) const {
        Positions listed{};
        const auto list_all = [&](Spin spin, const auto& rows_at) {
            for (int o = 0; o < facing_count; ++o) {
                const Facing& facing = shape_->facings[o];
                for (int x = 0; x < facing.xs; ++x) {
                    Rows rows = rows_at(o, x) & ~listed[facing.twin][x];
                    listed[facing.twin][x] |= rows;
                    for (; rows != 0; rows &= rows - 1) found.push_back(placement(o, x, std::countr_zero(rows), spin));
                }
            }
        };
        if (turned_in_) {
            list_all(Spin::full, [this](int o, int x) { return spun_[o][x] & full_[o][x]; });
            list_all(Spin::mini, [this](int o, int x) { return spun_[o][x]; });
        }
        list_all(Spin::none, [this](int o, int x) { return reached_[o][x] & resting(o, x); });
    }

private:
    [[nodiscard]] Placement placement(int o, int x, int y, Spin spin) const {
        return {static_cast<std::uint8_t>(o), static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), spin,
                (sky_[o][x] & row_bit(y)) != 0};
    }

    [[nodiscard]] Rows open_at(int o, int x) const { return x >= 0 && x < field_columns ? open_[o][x] : 0; }
    [[nodiscard]] Rows resting(int o, int x) const { return open_[o][x] & ~(open_[o][x] << 1); }

    /// The rows of a corner in column `x` for which the cell at `offset` from it is filled or off the board.
    [[nodiscard]] Rows blocked_at(int x, Point offset) const {
        const int column = x + offset.x;
        if (column < 0 || column >= field_columns) return ~Rows{0};
        return std::rotr(field_->columns[column] | ~rows_below(ceiling_), offset.y);
    }

    /// Marks where a turn would score, as `spin_of` has it.
    void find_spins(Spin wedged) {
        for (int o = 0; o < facing_count; ++o) {
            for (int x = 0; x < shape_->facings[o].xs; ++x) {
                if (shape_->spins) find_corner_spins(o, x);
                const Rows stuck = resting(o, x) & ~(open_[o][x] >> 1 | open_at(o, x - 1) | open_at(o, x + 1));
                scoring_[o][x] = cornered_[o][x] | (wedged == Spin::none ? 0 : stuck);
                if (wedged == Spin::full) full_[o][x] |= stuck & ~cornered_[o][x];
            }
        }
    }

    void find_corner_spins(int o, int x) {
        const std::array<Point, 4>& corners = shape_->facings[o].corners;
        const Rows a = blocked_at(x, corners[0]);
        const Rows b = blocked_at(x, corners[1]);
        const Rows c = blocked_at(x, corners[2]);
        const Rows d = blocked_at(x, corners[3]);
        cornered_[o][x] = resting(o, x) & ((a & b & (c | d)) | (c & d & (a | b)));
        full_[o][x] = cornered_[o][x] & a & b;
    }

    /// Only the columns from which one move could find something new need their moves tried.
    void start_from_sky() {
        reached_ = sky_;
        std::array<unsigned, facing_count> wanted{};
        for (int o = 0; o < facing_count; ++o)
            for (int x = 0; x < field_columns; ++x)
                wanted[o] |= static_cast<unsigned>(((open_[o][x] ^ sky_[o][x]) | scoring_[o][x]) != 0) << x;
        for (int o = 0; o < facing_count; ++o) {
            const Facing& facing = shape_->facings[o];
            unsigned columns = wanted[o] << 1 | wanted[o] >> 1;
            for (std::size_t turn = 0; turn < turns.size(); ++turn) {
                if (const unsigned targets = wanted[after(o, turn)]; targets != 0)
                    for (const Point step : facing.kicks[turn]) sources_[o][turn] |= std::rotr(targets, step.x);
                columns |= sources_[o][turn];
            }
            waiting_ |= (columns & rows_below(facing.xs)) << 16 * o;
        }
    }

    void arrive(int o, int x, Rows rows) {
        if ((rows & ~reached_[o][x]) == 0) return;
        reached_[o][x] |= rows;
        waiting_ |= std::uint64_t{1} << (o * 16 + x);
    }

    void spread(int o, int x) {
        if ((reached_[o][x] >> 1 & open_[o][x] & ~reached_[o][x]) != 0)
            reached_[o][x] = with_falls(reached_[o][x], open_[o][x]);
        const Rows fresh = reached_[o][x] & ~spread_[o][x];
        spread_[o][x] = reached_[o][x];
        if (x > 0) arrive(o, x - 1, fresh & open_[o][x - 1]);
        if (x + 1 < field_columns) arrive(o, x + 1, fresh & open_[o][x + 1]);
        for (std::size_t turn = 0; turn < turns.size(); ++turn)
            if ((sources_[o][turn] >> x & 1) != 0) try_kicks(o, x, turn, fresh);
    }

    void try_kicks(int o, int x, std::size_t turn, Rows rows) {
        const int to = after(o, turn);
        const std::vector<Point>& kicks = shape_->facings[o].kicks[turn];
        for (int kick = 0; rows != 0 && kick < static_cast<int>(kicks.size()); ++kick) {
            const Point step = kicks[kick];
            const int column = x + step.x;
            const Rows landed = std::rotl(rows, step.y) & open_at(to, column);  // Rows below 0 wrap above the ceiling.
            if (landed == 0) continue;
            rows &= ~std::rotr(landed, step.y);
            arrive(to, column, landed);
            const Rows spun = landed & scoring_[to][column];
            if (spun == 0) continue;
            turned_in_ = true;
            spun_[to][column] |= spun;
            if (kick == upgrading_kick && turns[turn] != Turn::half) full_[to][column] |= spun & cornered_[to][column];
        }
    }

    const Field* field_;
    const Shape* shape_;
    int ceiling_;
    Positions open_{};      ///< Where the piece fits.
    Positions sky_{};       ///< Where it fits with nothing above it.
    Positions cornered_{};  ///< Where it rests with three corners blocked.
    Positions scoring_{};   ///< Where turning in is a spin.
    Positions full_{};      ///< Where that spin is a full one.
    Positions reached_{};
    Positions spread_{};  ///< Those reached whose moves have been tried.
    Positions spun_{};    ///< Those of `scoring_` that a turn has reached.
    /// By orientation and turn, a bit for each column in which that turn is worth trying.
    std::array<std::array<unsigned, turns.size()>, facing_count> sources_{};
    bool turned_in_ = false;     ///< Whether there are any in `spun_`.
    std::uint64_t waiting_ = 0;  ///< Bit 16 o + x marks a column with positions whose moves are not yet tried.
};

}  // namespace

void find_placements(const Field& field, int ceiling, const Shape& shape, const Placement& from, Spin wedged,
                     std::vector<Placement>& found) {
    Flood flood{field, ceiling, shape};
    flood.run(from, wedged);
    found.clear();
    flood.list(found);
}

}  // namespace skewfall::rules::beam
