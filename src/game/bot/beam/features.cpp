#include <algorithm>
#include <cstdlib>

#include <game/bot/beam/features.hpp>

namespace skewfall::rules::beam {
namespace {

/// A run of features that describe the same thing.
struct Group {
    int first = 0;
    int size = 0;

    [[nodiscard]] constexpr Group next(int count) const { return {first + size, count}; }
};

// A size that is a product combines several measures.
constexpr Group chain_group{0, 4 * 6};                        // Tactics, and the back-to-back chain.
constexpr Group streak_group = chain_group.next(4 * 7);       // Tactics, and the combo.
constexpr Group spare_group = streak_group.next(4 * 3);       // Tactics, and the held piece's use.
constexpr Group waiting_group = spare_group.next(13);         // Rows of garbage.
constexpr Group risen_group = waiting_group.next(13);         // Rows of garbage whose holes are unknown.
constexpr Group peak_group = risen_group.next(23);            // The highest column.
constexpr Group middle_group = peak_group.next(25);           // The highest under the spawn, with waiting garbage.
constexpr Group mean_group = middle_group.next(22);           // The mean height.
constexpr Group ready_group = mean_group.next(4 * 3);         // A slot that is ready, and the held piece's use.
constexpr Group slot_group = ready_group.next(19);            // A slot that is not: see `Slot::kind`.
constexpr Group steps_group = slot_group.next(8 * 7 * 7);     // A column, and the steps to its neighbours.
constexpr Group cliff_group = steps_group.next(9 * 2 * 3);    // A step of more than 3: where, which way, how high.
constexpr Group well_group = cliff_group.next(10 * 7);        // The lowest column, and the rows that lack only it.
constexpr Group lack_group = well_group.next(20);             // The cells to fill before a quad in that column.
constexpr Group stock_group = lack_group.next(32);            // The cells above its floor.
constexpr Group gap_group = stock_group.next(2 * 5 * 6 * 4);  // Covered cells: see `describe_gaps`.
constexpr Group gap_rows_group = gap_group.next(16);          // Rows with a covered cell.
constexpr Group dirty_group = gap_rows_group.next(10);        // Those of them that lack more than one cell.
constexpr Group top_gap_group = dirty_group.next(10 * 5);     // The highest covered cell: its column and its cover.
constexpr Group burial_group = top_gap_group.next(13);        // How far it is below the lowest column's top.
static_assert(burial_group.next(0).first == feature_count);

/// The most features that `features_of` adds after those of the gaps.
constexpr int features_after_gaps = 4;

void add(Features& features, Group group, int index) {
    features.listed[features.count++] = static_cast<std::uint16_t>(group.first + index);
}

void add_clamped(Features& features, Group group, int index) {
    add(features, group, std::clamp(index, 0, group.size - 1));
}

/// Higher than any stack.
constexpr int wall_height = 50;

/// Measures of a field that several features share.
struct Survey {
    explicit Survey(const Field& source) : field{source} {
        walled_heights.fill(wall_height);
        measure();
    }

    void measure() {
        Rows one_open = 0;
        gap_rows = two_open = 0;
        gap_columns = 0;
        for (int x = 0; x < field_columns; ++x) {
            const Rows open = ~field.columns[x];
            walled_heights[x + 2] = heights[x] = height_of(field.columns[x]);
            gaps[x] = open & rows_below(heights[x]);
            gap_rows |= gaps[x];
            gap_columns |= static_cast<unsigned>(gaps[x] != 0) << x;
            two_open |= one_open & open;
            one_open |= open;
        }
    }

    /// These take the walls for solid columns, two on each side.
    [[nodiscard]] int height(int x) const { return walled_heights[x + 2]; }
    [[nodiscard]] Rows column(int x) const { return x >= 0 && x < field_columns ? field.columns[x] : ~Rows{0}; }

    [[nodiscard]] int open_cells(int y) const {
        int filled = 0;
        for (const Rows rows : field.columns) filled += static_cast<int>(rows >> y & 1);
        return field_columns - filled;
    }

    Field field;
    ByColumn<int> heights;
    std::array<int, field_columns + 4> walled_heights;
    ByColumn<Rows> gaps;  ///< Open cells with a block somewhere above.
    Rows gap_rows = 0;
    unsigned gap_columns = 0;
    Rows two_open = 0;  ///< Rows that lack at least two cells.
};

/// A place that a T can spin into.
struct Slot {
    int lines = -1;   ///< What that would clear now. With -1, there is no slot.
    int lacking = 0;  ///< The cells to fill before it clears two rows.
    /// Below 16, the T points down, and this is 4 x the cells that its lower row lacks + those of its upper row. From
    /// 16 it stands upright, and this counts the cells lacking.
    int kind = 0;
    bool upright = false;
    std::array<Point, 4> cells{};

    [[nodiscard]] bool beats(const Slot& other) const {
        return lines != other.lines ? lines > other.lines : lacking < other.lacking;
    }
};

/// Whether a T that points down fits under a roof in column `roof`, with its stem on `side` of that.
bool has_slot_below(const Survey& survey, int roof, int side) {
    const int y = survey.height(roof + 2 * side);
    const auto stem_is_open = static_cast<Rows>(survey.height(roof + side) < y);
    return (survey.field.columns[roof] << 1 >> y & 0b111) * stem_is_open ==
           0b101;  // One branch, which is seldom taken.
}

Slot slot_below(const Survey& survey, int roof, int side) {
    const int x = roof + side;
    const int y = survey.height(x + side);
    const int lower = survey.open_cells(y - 1) - 1;
    const int upper = survey.open_cells(y) - 3;
    return {.lines = static_cast<int>(lower == 0) + static_cast<int>(upper == 0),
            .lacking = lower + upper,
            .kind = 4 * std::min(lower, 3) + std::min(upper, 3),
            .cells = {{{x - 1, y}, {x, y}, {x + 1, y}, {x, y - 1}}}};
}

/// Whether a T that points to `side` can kick two rows down into column `x`, from a ledge on that side.
bool has_slot_upright(const Survey& survey, int x, int side) {
    const int ledge = survey.height(x + side);
    const auto from_foot = [ledge](Rows column) { return (column << 3 | 0b111) >> ledge; };
    return (from_foot(survey.field.columns[x]) & 0b11111) == 0b10000 &&
           (from_foot(survey.column(x + side)) & 0b110) == 0b100 &&
           (from_foot(survey.column(x - side)) & 0b101) == 0b101 && survey.height(x + 2 * side) <= ledge;
}

Slot slot_upright(const Survey& survey, int x, int side) {
    const int y = survey.height(x + side) - 3;
    std::array lacks{survey.open_cells(y) - 1, survey.open_cells(y + 1) - 2, survey.open_cells(y + 2) - 1};
    std::ranges::sort(lacks);
    const int lacking = lacks[0] + lacks[1];
    return {.lines = static_cast<int>(std::ranges::count(lacks, 0)),
            .lacking = lacking,
            .kind = 16 + std::min(lacking / 2, 2),
            .upright = true,
            .cells = {{{x, y}, {x, y + 1}, {x, y + 2}, {x + side, y + 1}}}};
}

Slot best_slot(const Survey& survey) {
    Slot best;
    const auto consider = [&best](const Slot& slot) { best = slot.beats(best) ? slot : best; };
    for (unsigned columns = survey.gap_columns; columns != 0; columns &= columns - 1) {
        const int roof = std::countr_zero(columns);
        for (const int side : {-1, 1}) {
            if (has_slot_below(survey, roof, side)) consider(slot_below(survey, roof, side));
            if (has_slot_upright(survey, roof, side)) consider(slot_upright(survey, roof, side));
        }
    }
    return best;
}

/// A slot that is ready to clear two rows is played, so that the rest describes the stack that it will leave.
void describe_slots(Survey& survey, int spare, Features& features) {
    for (int played = 0; played < 2; ++played) {
        const Slot slot = best_slot(survey);
        if (slot.lines < 0) return;
        if (slot.lines < 2) {
            add(features, slot_group, slot.kind);
            return;
        }
        add(features, ready_group, 3 * (played > 0 ? 3 : slot.upright ? slot.lines - 1 : 0) + spare);
        for (const Point cell : slot.cells) survey.field.columns[cell.x] |= row_bit(cell.y);
        survey.field.remove(survey.field.full_rows());
        survey.measure();
    }
}

void describe_heights(const ByColumn<int>& heights, int floor, int waiting, Features& features) {
    int peak = 0;
    int total = 0;
    for (const int height : heights) {
        peak = std::max(peak, height);
        total += height;
    }
    const int middle = std::max({heights[3], heights[4], heights[5], heights[6]});
    add_clamped(features, peak_group, floor + peak);
    add_clamped(features, middle_group, floor + middle + waiting);
    add_clamped(features, mean_group, floor + total / field_columns);
}

void describe_steps(const ByColumn<int>& heights, Features& features) {
    int last = 0;
    for (int x = 0; x + 1 < field_columns; ++x) {
        const int rise = heights[x + 1] - heights[x];
        const int step = std::clamp(rise, -3, 3) + 3;
        if (x > 0) add(features, steps_group, ((x - 1) * 7 + last) * 7 + step);
        last = step;
        const int size = std::abs(rise);
        add(features, cliff_group, (x * 2 + static_cast<int>(rise > 0)) * 3 + std::min((size - 3) / 2, 2));
        features.count -= static_cast<int>(size <= 3);  // Taking it back is quicker than a branch.
    }
}

/// Returns the height of the lowest column.
int describe_well(const Survey& survey, Features& features) {
    int lowest = INT32_MAX;
    for (int x = 0; x < field_columns; ++x) lowest = std::min(lowest, survey.heights[x] * 16 + x);
    const int floor = lowest / 16;
    int stock = 0;
    int lack = -4;
    for (const int height : survey.heights) {
        stock += height - floor;
        lack += std::max(floor + 4 - height, 0);
    }
    add(features, well_group, lowest % 16 * 7 + std::min(std::countr_zero(survey.two_open >> floor), 6));
    add_clamped(features, lack_group, lack);
    add_clamped(features, stock_group, stock / 3);
    return floor;
}

/// How a run of covered cells can be filled. 0: by digging, as its top row lacks nothing else. 1: only by digging and
/// filling other gaps. 2, 3 and 4: from the side, with more and more room.
int access_to(const Survey& survey, int x, int top) {
    const auto from = [&](int side) {
        const auto is_open = static_cast<int>(survey.height(x + side) <= top);
        return is_open * (3 - std::clamp(survey.height(x + 2 * side) - top, 0, 2));
    };
    return static_cast<int>(survey.two_open >> top & 1) + std::max(from(-1), from(1));
}

/// Each run of covered cells in a column is one feature: whether other runs are higher, its access, the cells that
/// cover it, and its length.
void describe_gaps(const Survey& survey, int floor, Features& features) {
    if (survey.gap_rows == 0) return;
    const int highest = height_of(survey.gap_rows) - 1;
    int highest_column = 0;
    for (unsigned columns = survey.gap_columns; columns != 0; columns &= columns - 1) {
        const int x = std::countr_zero(columns);
        const Rows gaps = survey.gaps[x];
        if ((gaps & row_bit(highest)) != 0) highest_column = x;
        Rows bottoms = gaps & ~(gaps << 1);
        for (Rows tops = gaps & ~(gaps >> 1); tops != 0; tops &= tops - 1, bottoms &= bottoms - 1) {
            if (features.count + features_after_gaps >= static_cast<int>(features.listed.size())) break;
            const int top = std::countr_zero(tops);
            const int kind = static_cast<int>(top < highest) * 5 + access_to(survey, x, top);
            const int cover = std::min(survey.heights[x] - top - 2, 5);
            add(features, gap_group, (kind * 6 + cover) * 4 + std::min(top - std::countr_zero(bottoms), 3));
        }
    }
    add_clamped(features, gap_rows_group, count_rows(survey.gap_rows));
    add_clamped(features, dirty_group, count_rows(survey.gap_rows & survey.two_open));
    add(features, top_gap_group, highest_column * 5 + std::min(survey.heights[highest_column] - highest - 2, 4));
    add_clamped(features, burial_group, floor - highest + 6);
}

/// The steps are those at which the bonus of the `chain` table grows.
int chain_step(int chain) {
    constexpr std::array<std::uint8_t, 9> steps{0, 1, 2, 3, 3, 3, 4, 4, 5};
    return steps[std::clamp(chain + 1, 0, 8)];
}

}  // namespace

Tactics tactics_for(const AttackTable& table) {
    if (table.wedged_spin != Spin::none) return Tactics::surge;
    return table.combo_percent > 0 ? Tactics::chain : Tactics::classic;
}

Features features_of(const Node& node, Tactics tactics, int rows) {
    constexpr int usual_rows = 20;
    Features features;
    const int style = static_cast<int>(tactics);
    const int spare = static_cast<int>(node.spare == nullptr ? Use::other : node.spare->use);
    add(features, chain_group, style * 6 + chain_step(node.chain));
    add(features, streak_group, style * 7 + std::min(node.streak, 6));
    add(features, spare_group, style * 3 + spare);
    if (node.waiting > 0) add_clamped(features, waiting_group, node.waiting);
    if (node.risen > 0) add_clamped(features, risen_group, node.risen);

    Survey survey{node.field};
    describe_heights(survey.heights, node.risen + usual_rows - rows, node.waiting, features);
    if (tactics != Tactics::straight) describe_slots(survey, spare, features);
    describe_steps(survey.heights, features);
    describe_gaps(survey, describe_well(survey, features), features);
    return features;
}

}  // namespace skewfall::rules::beam
