// Validates modes and handlings. Replays carry both and are untrusted, so every field is checked before it is used.

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include <game/rules/board.hpp>
#include <game/rules/game.hpp>
#include <game/rules/input.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::rules {
namespace {

using Fault = std::optional<std::string>;

constexpr std::size_t most_kicks = 64;
constexpr std::size_t longest_words = 1000;
constexpr std::int64_t most_undo_cells = 16'000'000;

bool is_count(int count) { return count >= 0 && count <= max_count; }

/// A template, since converting to a finer unit could overflow.
template <class Time> bool is_delay(Time time) { return time >= Time{0} && time <= Time{max_delay}; }

bool is_near(Point point) {
    constexpr int reach = 2 * max_board_side;
    return std::min(point.x, point.y) >= -reach && std::max(point.x, point.y) <= reach;
}

Fault find_shape_fault(const Figure& figure) {
    if (std::ssize(figure.name) > max_table) return "has too long a name";
    if (figure.blocks.empty()) return "has no blocks";
    if (figure.blocks.size() > UINT16_MAX) return "has more than " + std::to_string(UINT16_MAX) + " blocks";
    if (!std::ranges::all_of(figure.blocks, is_near) || !is_near({figure.pivot.half_x, figure.pivot.half_y}) ||
        !is_near(figure.spawn_shift))
        return "has a block, its pivot or its spawn far off any board";
    if ((figure.pivot.half_x + figure.pivot.half_y) % 2 != 0)
        return "has its pivot on a cell's edge, where turning would leave the grid";
    std::set<std::pair<int, int>> seen;
    for (const auto& [x, y] : figure.blocks)
        if (!seen.emplace(x, y).second) return "has two blocks at " + std::to_string(x) + "," + std::to_string(y);
    return std::nullopt;
}

Fault find_kick_fault(const Figure& figure) {
    for (const Orientation from : orientations) {
        for (const Turn turn : turns) {
            const std::vector<Point>& offsets = figure.kicks.at(from, turn);
            if (offsets.size() > most_kicks) return "has more than " + std::to_string(most_kicks) + " kicks for a turn";
            if (!std::ranges::all_of(offsets, is_near)) return "has a kick far off any board";
        }
    }
    return std::nullopt;
}

Fault find_size_fault(const Figure& figure, const Mode& mode) {
    const Bounds box = bounds(figure);
    if (box.width() > mode.columns)
        return "is " + std::to_string(box.width()) + " wide, but the board has " + std::to_string(mode.columns) +
               " columns";
    if (mode.rows < -figure.spawn_shift.y) return "spawns below the floor";
    if (const int needed = box.height() + figure.spawn_shift.y; needed > mode.hidden_rows)
        return "needs " + std::to_string(needed) + " hidden rows to spawn in, but the board has " +
               std::to_string(mode.hidden_rows);
    return std::nullopt;
}

Fault find_board_fault(const Mode& mode) {
    if (mode.columns < 1 || mode.rows < 1 || mode.hidden_rows < 0) return "the board has no cells";
    if (mode.columns > max_board_side || mode.rows > max_board_side - mode.hidden_rows)
        return "the board is more than " + std::to_string(max_board_side) + " cells wide, or high with its hidden rows";
    if (mode.figures.empty()) return "there are no figures";
    if (mode.figures.size() > Cell::garbage) return "there are more than " + std::to_string(Cell::garbage) + " figures";
    if (mode.garbage_rows < 0 || mode.garbage_rows >= mode.rows) return "the garbage leaves no row to play in";
    if (mode.garbage_rows > 0 && mode.columns < 2) return "garbage needs two columns";
    const std::int64_t cells = std::int64_t{mode.columns} * (mode.rows + mode.hidden_rows) + std::ssize(mode.figures);
    if (const auto most = std::min<std::int64_t>(max_undo, most_undo_cells / cells); mode.undo < 0 || mode.undo > most)
        return "undo can keep from 0 to " + std::to_string(most) + " pieces on this board";
    return std::nullopt;
}

Fault find_choice_fault(const Mode& mode) {
    if (std::max({mode.name.size(), mode.description.size(), mode.choices_title.size(), mode.seed_title.size()}) >
        longest_words)
        return "the name or the description is longer than " + std::to_string(longest_words) + " bytes";
    if (mode.randomiser > Randomiser::history || mode.locking > Locking::step || mode.top_out > TopOut::wipe ||
        mode.ranking > Ranking::longest)
        return "the randomiser, locking, top-out or ranking is of an unknown kind";
    if (mode.previews < 0 || mode.previews > max_previews) return "the number of previews is out of range";
    if (mode.start_level < 1 || mode.start_level > max_start_level) return "the start level is out of range";
    if (!is_count(mode.lines_per_level) || !is_count(mode.lock_resets) ||
        !is_count(mode.first_level_lines.value_or(0)) || mode.first_level_lines == 0)
        return "a number of lines or of resets is out of range";
    return std::nullopt;
}

Fault find_timing_fault(const Mode& mode) {
    if (mode.gravity.empty() || mode.entry_delay.empty()) return "the table of gravity or of entry delays is empty";
    if (std::max(std::ssize(mode.gravity), std::ssize(mode.entry_delay)) > max_table)
        return "the table of gravity or of entry delays has more than " + std::to_string(max_table) + " entries";
    const FixedHandling fixed = mode.handling.value_or(FixedHandling{});
    if (!std::ranges::all_of(std::array{mode.lock_delay, mode.clear_pause, fixed.das, fixed.arr},
                             is_delay<Milliseconds>) ||
        !std::ranges::all_of(mode.entry_delay, is_delay<Milliseconds>) ||
        !std::ranges::all_of(mode.gravity, is_delay<Microseconds>) || !is_delay(fixed.soft_drop))
        return "a time is negative, or more than an hour";
    if (fixed.soft_drop == Microseconds{0}) return "the soft drop takes no time";
    return std::nullopt;
}

Fault find_level_fault(const Mode& mode) {
    const auto& [entry, clear, lock, das] = mode.delays;
    for (const std::vector<Milliseconds>* times : {&entry, &clear, &lock, &das})
        if (std::ssize(*times) > max_table || !std::ranges::all_of(*times, is_delay<Milliseconds>))
            return "a table of delays is too long, or has a time that is negative or more than an hour";
    if (mode.first_level_number < 0 || mode.first_level_number > max_start_level)
        return "the number of the first level is out of range";
    const Invisibility invisibility = mode.invisibility.value_or(Invisibility{});
    if (invisibility.from_level < 1 || !is_delay(invisibility.after))
        return "the level or the time at which blocks fade is out of range";
    const auto is_grade = [](const Grade& grade) { return grade.name.size() <= longest_words && grade.score >= 0; };
    if (std::ssize(mode.grades) > max_grades || !std::ranges::all_of(mode.grades, is_grade) ||
        !std::ranges::is_sorted(mode.grades, {}, &Grade::score))
        return "the grades are too many, out of range or out of order";
    return std::nullopt;
}

Fault find_scoring_fault(const Mode& mode) {
    const Scoring& scoring = mode.scoring;
    const std::array tables{&scoring.lines, &scoring.mini_spin, &scoring.spin, &scoring.perfect_clear};
    if (std::ranges::any_of(tables, [](const std::vector<int>* table) { return std::ssize(*table) > max_table; }))
        return "a table of points has more than " + std::to_string(max_table) + " entries";
    const auto is_table = [](const std::vector<int>* table) {
        return !table->empty() && std::ranges::all_of(*table, is_count);
    };
    const std::array points{scoring.extra_line, scoring.back_to_back_perfect_clear, scoring.combo, scoring.soft_drop,
                            scoring.hard_drop};
    if (!std::ranges::all_of(tables, is_table) || !std::ranges::all_of(points, is_count) ||
        scoring.back_to_back_percent < 0 || scoring.back_to_back_percent > max_back_to_back_percent)
        return "a table of points is empty, or points are out of range";
    return std::nullopt;
}

Fault find_goal_fault(const Mode& mode) {
    const Goal& goal = mode.goal;
    if (goal.lines.value_or(1) < 1 || goal.garbage.value_or(1) < 1 || goal.specials.value_or(1) < 1 ||
        goal.time.value_or(max_delay).count() < 1)
        return "the goal is reached before the game starts";
    if (goal.time > Milliseconds{INT32_MAX}) return "the goal's time is out of range";
    if (goal.garbage && mode.garbage_rows == 0) return "the goal is to clear garbage, but there are no garbage rows";
    if (mode.ranking == Ranking::time && !goal.lines && !goal.garbage && !goal.specials)
        return "games are ranked by time, but there is no goal of lines, garbage or specials";
    if (goal.specials && mode.specials.empty()) return "the goal is to set off specials, but there are none";
    if (mode.ranking == Ranking::longest && (goal != Goal{} || mode.top_out != TopOut::lose))
        return "the longest game is the best, so a game must end by topping out, and have no goal";
    return std::nullopt;
}

Fault find_attack_fault(const Mode& mode) {
    const AttackTable& attack = mode.attack;
    const auto is_lines = [](int lines) { return lines >= 0 && lines <= max_attack; };
    const auto is_table = [&](const std::vector<int>* table) {
        return !table->empty() && std::ssize(*table) <= max_table && std::ranges::all_of(*table, is_lines);
    };
    const std::array numbers{attack.combo_percent, attack.back_to_back,  attack.surge,
                             attack.perfect_clear, attack.garbage_bonus, attack.opener_pieces};
    if (!std::ranges::all_of(std::array{&attack.lines, &attack.mini_spin, &attack.spin, &attack.combo}, is_table) ||
        !std::ranges::all_of(numbers, is_lines) || attack.perfect_rule > PerfectRule::chains ||
        attack.wedged_spin > Spin::full)
        return "a table of attack is empty, or a number in it is out of range";
    const IncomingRules& incoming = mode.incoming;
    if (!is_delay(incoming.delay) || incoming.cap < 1 || incoming.cap > max_board_side ||
        incoming.messiness_percent < 0 || incoming.messiness_percent > 100)
        return "the delay, cap or messiness of incoming garbage is out of range";
    return std::nullopt;
}

Fault find_match_fault(const Mode& mode) {
    if (!mode.match) return std::nullopt;
    const Overtime& overtime = mode.match->overtime;
    if (mode.match->rounds_to_win < 1 || mode.match->rounds_to_win > max_rounds_to_win)
        return "the number of rounds is out of range";
    if (!is_delay(overtime.attack_after) || !is_delay(overtime.gravity_after) || !is_count(overtime.attack_growth) ||
        !is_count(overtime.gravity_growth))
        return "a number of the overtime is out of range";
    if (!mode.walls.empty() || mode.columns < 2)
        return "a match needs a plain well of two columns or more, for garbage";
    if (mode.goal != Goal{} || mode.top_out != TopOut::lose || mode.undo > 0)
        return "a round of a match ends only by topping out, so it can have no goal, wipe or undo";
    return std::nullopt;
}

Fault find_timer_fault(const Mode& mode) {
    if (!mode.garbage_timer) return std::nullopt;
    const GarbageTimer& timer = *mode.garbage_timer;
    const auto is_packet = [](int lines) { return lines >= 1 && lines <= max_attack; };
    if (!is_delay(timer.interval) || timer.fastest < GarbageTimer::shortest_interval ||
        timer.fastest > timer.interval || timer.quicken_permille < 0 || timer.quicken_permille > 1000 ||
        timer.lines.empty() || std::ssize(timer.lines) > max_table || !std::ranges::all_of(timer.lines, is_packet))
        return "a number of the garbage timer is out of range";
    if (!mode.walls.empty() || mode.columns < 2 || mode.undo > 0)
        return "garbage on a timer needs a plain well of two columns or more, and no undo";
    return std::nullopt;
}

bool is_playable(const Special& special) {
    const auto is_reach = [](Point reach) {
        return std::min(reach.x, reach.y) >= 0 && std::max(reach.x, reach.y) <= max_blast_reach;
    };
    return special.name.size() <= longest_words && special.shape <= BlastShape::cross &&
           std::ssize(special.reach) <= max_table && std::ranges::all_of(special.reach, is_reach) &&
           std::ranges::all_of(std::array{special.points, special.one_block_every, special.all_blocks_every},
                               is_count) &&
           special.attack >= 0 && special.attack <= max_attack && special.garbage_percent >= 0 &&
           special.garbage_percent <= 100;
}

Fault find_chain_fault(const Mode& mode) {
    if (std::ssize(mode.specials) > max_specials)
        return "there are more than " + std::to_string(max_specials) + " kinds of special";
    if (!std::ranges::all_of(mode.specials, is_playable)) return "a special's name, blast or number is out of range";
    for (const Milliseconds step : {mode.chain.blast_step, mode.chain.fall_step})
        if (!is_delay(step) || step.count() == 0) return "a step of a chain takes no time, or more than an hour";
    if (has_chains(mode) && mode.columns * (mode.rows + mode.hidden_rows) > max_chain_cells)
        return "a board with specials or cascades has more than " + std::to_string(max_chain_cells) + " cells";
    return std::nullopt;
}

Fault find_special_block_fault(const Figure& figure, const Mode& mode) {
    const auto is_kind = [&mode](int kind) { return kind >= 0 && kind <= std::ssize(mode.specials); };
    if (!figure.specials.empty() &&
        (figure.specials.size() != figure.blocks.size() || !std::ranges::all_of(figure.specials, is_kind)))
        return "has a special block of no known kind";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> find_well_fault(const Mode& mode) {
    if (mode.walls.empty()) return std::nullopt;
    const auto is_row = [&mode](const std::vector<int>& row) {
        return row.empty() || (row.front() >= 0 && row.back() < mode.columns &&
                               std::ranges::adjacent_find(row, std::greater_equal{}) == row.end());
    };
    if (std::ssize(mode.walls) > mode.rows || !std::ranges::all_of(mode.walls, is_row))
        return "the walls of the well are off the board, or out of order";
    if (mode.garbage_rows > 0) return "garbage cannot rise in a shaped well";
    if (std::ssize(mode.walls) == mode.rows && std::ssize(mode.walls.back()) == mode.columns)
        return "the well is closed at the top, so no piece can enter it";
    return std::nullopt;
}

std::optional<std::string> find_fault(const Figure& figure, const Mode& mode) {
    Fault fault = find_shape_fault(figure);
    if (!fault) fault = find_kick_fault(figure);
    if (!fault) fault = find_size_fault(figure, mode);
    if (!fault) fault = find_special_block_fault(figure, mode);
    if (!fault) return std::nullopt;
    return (figure.name.empty() ? "the figure " : "the figure \"" + figure.name + "\" ") + *fault;
}

std::optional<std::string> find_fault(const Mode& mode) {
    for (const auto find :
         {find_board_fault, find_well_fault, find_choice_fault, find_timing_fault, find_level_fault, find_scoring_fault,
          find_goal_fault, find_attack_fault, find_match_fault, find_timer_fault, find_chain_fault})
        if (Fault fault = find(mode)) return fault;
    for (const Figure& figure : mode.figures)
        if (Fault fault = find_fault(figure, mode)) return fault;
    return std::nullopt;
}

std::optional<std::string> find_fault(const Handling& handling) {
    if (!std::ranges::all_of(std::array{handling.das, handling.arr, handling.das_cut, handling.drop_guard},
                             is_delay<Milliseconds>))
        return "a time of the handling is negative, or more than an hour";
    if (!is_count(handling.soft_drop_factor)) return "the soft-drop factor is out of range";
    return std::nullopt;
}

std::optional<std::string> find_fault(const Handicap& handicap, const Mode& mode) {
    if (handicap.attack_percent < 0 || handicap.attack_percent > Handicap::most_attack_percent)
        return "the handicap's attack is out of range";
    if (handicap.garbage_rows < 0 || handicap.garbage_rows >= mode.rows || (handicap.garbage_rows > 0 && !mode.match))
        return "the handicap's garbage does not fit the board";
    return std::nullopt;
}

}  // namespace skewfall::rules
