#pragma once

#include <game/storage/bytes.hpp>
#include <game/storage/record.hpp>

// What a replay file holds, in order. Files that are already saved depend on it: a field that is added to the rules
// needs a new version of the format, in which older files get the value that plays as before.

namespace skewfall::game {

template <auto Last> struct Enumeration {
    static constexpr auto last = Last;
};

template <> struct Fields<rules::Ending> : Enumeration<rules::Ending::goal_reached> {};
template <> struct Fields<rules::Ranking> : Enumeration<rules::Ranking::time> {};
template <> struct Fields<rules::Randomiser> : Enumeration<rules::Randomiser::nes> {};
template <> struct Fields<rules::Locking> : Enumeration<rules::Locking::step> {};
template <> struct Fields<rules::TopOut> : Enumeration<rules::TopOut::wipe> {};

template <> struct Fields<rules::Point> {
    static void list(auto& io, auto& point) { io(point.x, point.y); }
};

template <> struct Fields<rules::Figure> {
    static void list(auto& io, auto& figure) {
        io(figure.name, figure.blocks, figure.pivot.half_x, figure.pivot.half_y, figure.spawn_shift, figure.spins);
        for (const rules::Orientation from : rules::orientations)
            for (const rules::Turn turn : rules::turns) io(figure.kicks.at(from, turn));
    }
};

template <> struct Fields<rules::Scoring> {
    static void list(auto& io, auto& points) {
        io(points.lines, points.mini_spin, points.spin, points.extra_line, points.perfect_clear);
        io(points.back_to_back_perfect_clear, points.back_to_back_percent, points.combo);
        io(points.soft_drop, points.hard_drop);
    }
};

template <> struct Fields<rules::FixedHandling> {
    static void list(auto& io, auto& fixed) { io(fixed.das, fixed.arr, fixed.soft_drop, fixed.nes_quirks); }
};

/// All but its walls, which came with version 2 and follow the seed.
template <> struct Fields<rules::Mode> {
    static void list(auto& io, auto& mode) {
        io(mode.name, mode.description, mode.columns, mode.rows, mode.hidden_rows, mode.figures, mode.randomiser);
        io(mode.previews, mode.hold, mode.ghost, mode.hard_drop, mode.glide, mode.undo);
        io(mode.gravity, mode.start_level, mode.lines_per_level, mode.first_level_lines);
        io(mode.locking, mode.lock_delay, mode.lock_resets, mode.clear_pause, mode.entry_delay, mode.handling);
        io(mode.garbage_rows, mode.top_out, mode.scoring);
        io(mode.goal.lines, mode.goal.time, mode.goal.garbage, mode.ranking);
    }
};

template <> struct Fields<rules::Handling> {
    static void list(auto& io, auto& handling) {
        io(handling.das, handling.arr, handling.das_cut, handling.soft_drop_factor, handling.drop_guard);
    }
};

template <> struct Fields<Outcome> {
    static void list(auto& io, auto& outcome) {
        io(outcome.score, outcome.lines, outcome.pieces, outcome.level, outcome.time, outcome.ending);
    }
};

template <> struct Fields<Record> {
    static void list(auto& io, auto& record) {
        io(record.mode_name, record.mode_key, record.ranked_by_time, record.bot, record.date, record.outcome);
    }
};

}  // namespace skewfall::game
