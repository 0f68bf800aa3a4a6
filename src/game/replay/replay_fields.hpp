#pragma once

#include <game/replay/bytes.hpp>
#include <game/replay/record.hpp>

// What a replay file holds. To store a new rule, add a line with the next tag, and give the field the default that
// plays as before. Saved files, and the keys that group bests, leave defaults out. So never change a default, and never
// change or reuse a tag.

namespace skewfall::game {

template <auto Last> struct Enumeration {
    static constexpr auto last = Last;
};

template <> struct Fields<rules::Ending> : Enumeration<rules::Ending::resigned> {};
template <> struct Fields<rules::Spin> : Enumeration<rules::Spin::full> {};
template <> struct Fields<rules::PerfectRule> : Enumeration<rules::PerfectRule::chains> {};
template <> struct Fields<rules::Ranking> : Enumeration<rules::Ranking::longest> {};
template <> struct Fields<rules::BlastShape> : Enumeration<rules::BlastShape::cross> {};
template <> struct Fields<rules::Randomiser> : Enumeration<rules::Randomiser::history> {};
template <> struct Fields<rules::Locking> : Enumeration<rules::Locking::step> {};
template <> struct Fields<rules::TopOut> : Enumeration<rules::TopOut::wipe> {};
template <> struct Fields<rules::Delivery> : Enumeration<rules::Delivery::on_receipt> {};

template <> struct Fields<rules::Point> {
    static void list(auto& io, auto& point) { io(point.x, point.y); }
};

template <> struct Fields<rules::Pivot> {
    static void list(auto& io, auto& pivot) { io(pivot.half_x, pivot.half_y); }
};

template <> struct Fields<rules::KickTable> {
    static void list(auto& io, auto& kicks) {
        for (const rules::Orientation from : rules::orientations)
            for (const rules::Turn turn : rules::turns) io(kicks.at(from, turn));
    }
};

template <> struct Fields<rules::Figure> {
    static constexpr std::uint64_t untagged = 6;
    static void tagged(auto field) {
        using rules::Figure;
        field(1, &Figure::name);
        field(2, &Figure::blocks);
        field(3, &Figure::pivot);
        field(4, &Figure::spawn_shift);
        field(5, &Figure::spins);
        field(6, &Figure::kicks);
        field(7, &Figure::specials);
        field(8, &Figure::centre_rule);
    }
};

template <> struct Fields<rules::Scoring> {
    static constexpr std::uint64_t untagged = 10;
    static void tagged(auto field) {
        using rules::Scoring;
        field(1, &Scoring::lines);
        field(2, &Scoring::mini_spin);
        field(3, &Scoring::spin);
        field(4, &Scoring::extra_line);
        field(5, &Scoring::perfect_clear);
        field(6, &Scoring::back_to_back_perfect_clear);
        field(7, &Scoring::back_to_back_percent);
        field(8, &Scoring::combo);
        field(9, &Scoring::soft_drop);
        field(10, &Scoring::hard_drop);
        field(11, &Scoring::level_after_clear);
        field(12, &Scoring::soft_drop_until_lock);
    }
};

template <> struct Fields<rules::FixedHandling> {
    static constexpr std::uint64_t untagged = 4;
    static void tagged(auto field) {
        using rules::FixedHandling;
        field(1, &FixedHandling::das);
        field(2, &FixedHandling::arr);
        field(3, &FixedHandling::soft_drop);
        field(4, &FixedHandling::nes_quirks);
    }
};

template <> struct Fields<rules::Goal> {
    static constexpr std::uint64_t untagged = 3;
    static void tagged(auto field) {
        using rules::Goal;
        field(1, &Goal::lines);
        field(2, &Goal::time);
        field(3, &Goal::garbage);
        field(4, &Goal::specials);
    }
};

template <> struct Fields<rules::AttackTable> {
    static void tagged(auto field) {
        using rules::AttackTable;
        field(1, &AttackTable::lines);
        field(2, &AttackTable::mini_spin);
        field(3, &AttackTable::spin);
        field(4, &AttackTable::combo);
        field(5, &AttackTable::combo_percent);
        field(6, &AttackTable::back_to_back);
        field(7, &AttackTable::back_to_back_grows);
        field(8, &AttackTable::surge);
        field(9, &AttackTable::perfect_clear);
        field(10, &AttackTable::perfect_rule);
        field(11, &AttackTable::garbage_bonus);
        field(12, &AttackTable::opener_pieces);
        field(13, &AttackTable::wedged_spin);
    }
};

template <> struct Fields<rules::IncomingRules> {
    static void tagged(auto field) {
        using rules::IncomingRules;
        field(1, &IncomingRules::delay);
        field(2, &IncomingRules::cap);
        field(3, &IncomingRules::messiness_percent);
        field(4, &IncomingRules::clears_block);
    }
};

template <> struct Fields<rules::Overtime> {
    static void tagged(auto field) {
        using rules::Overtime;
        field(1, &Overtime::attack_after);
        field(2, &Overtime::attack_growth);
        field(3, &Overtime::gravity_after);
        field(4, &Overtime::gravity_growth);
    }
};

template <> struct Fields<rules::MatchRules> {
    static void tagged(auto field) {
        using rules::MatchRules;
        field(1, &MatchRules::rounds_to_win);
        field(2, &MatchRules::overtime);
    }
};

template <> struct Fields<rules::GarbageTimer> {
    static void tagged(auto field) {
        using rules::GarbageTimer;
        field(1, &GarbageTimer::interval);
        field(2, &GarbageTimer::quicken_permille);
        field(3, &GarbageTimer::fastest);
        field(4, &GarbageTimer::lines);
    }
};

template <> struct Fields<rules::Special> {
    static void tagged(auto field) {
        using rules::Special;
        field(1, &Special::name);
        field(2, &Special::shape);
        field(3, &Special::reach);
        field(4, &Special::points);
        field(5, &Special::attack);
        field(6, &Special::loosens);
        field(7, &Special::one_block_every);
        field(8, &Special::all_blocks_every);
        field(9, &Special::garbage_percent);
        field(10, &Special::plugs_hole);
    }
};

template <> struct Fields<rules::ChainRules> {
    static void tagged(auto field) {
        using rules::ChainRules;
        field(1, &ChainRules::cascade);
        field(2, &ChainRules::blast_step);
        field(3, &ChainRules::fall_step);
    }
};

template <> struct Fields<rules::LevelDelays> {
    static void tagged(auto field) {
        using rules::LevelDelays;
        field(1, &LevelDelays::entry);
        field(2, &LevelDelays::clear);
        field(3, &LevelDelays::lock);
        field(4, &LevelDelays::das);
    }
};

template <> struct Fields<rules::Grade> {
    static void tagged(auto field) {
        using rules::Grade;
        field(1, &Grade::name);
        field(2, &Grade::score);
        field(3, &Grade::needs_goal);
    }
};

template <> struct Fields<rules::Invisibility> {
    static void tagged(auto field) {
        using rules::Invisibility;
        field(1, &Invisibility::from_level);
        field(2, &Invisibility::after);
    }
};

template <> struct Fields<rules::Mode> {
    static constexpr std::uint64_t untagged = 28;
    static void tagged(auto field) {
        using rules::Mode;
        field(1, &Mode::name);
        field(2, &Mode::description);
        field(3, &Mode::columns);
        field(4, &Mode::rows);
        field(5, &Mode::hidden_rows);
        field(6, &Mode::figures);
        field(7, &Mode::randomiser);
        field(8, &Mode::previews);
        field(9, &Mode::hold);
        field(10, &Mode::ghost);
        field(11, &Mode::hard_drop);
        field(12, &Mode::glide);
        field(13, &Mode::undo);
        field(14, &Mode::gravity);
        field(15, &Mode::start_level);
        field(16, &Mode::lines_per_level);
        field(17, &Mode::first_level_lines);
        field(18, &Mode::locking);
        field(19, &Mode::lock_delay);
        field(20, &Mode::lock_resets);
        field(21, &Mode::clear_pause);
        field(22, &Mode::entry_delay);
        field(23, &Mode::handling);
        field(24, &Mode::garbage_rows);
        field(25, &Mode::top_out);
        field(26, &Mode::scoring);
        field(27, &Mode::goal);
        field(28, &Mode::ranking);
        field(29, &Mode::walls);
        field(30, &Mode::attack);
        field(31, &Mode::incoming);
        field(32, &Mode::match);
        field(33, &Mode::garbage_timer);
        field(34, &Mode::specials);
        field(35, &Mode::chain);
        field(36, &Mode::delays);
        field(37, &Mode::hard_drop_locks);
        field(38, &Mode::soft_drop_locks);
        field(39, &Mode::held_turns);
        field(40, &Mode::grades);
        field(41, &Mode::invisibility);
        field(42, &Mode::first_level_number);
        field(43, &Mode::choices_title);
        field(44, &Mode::seed_title);
    }
};

template <> struct Fields<rules::Handling> {
    static constexpr std::uint64_t untagged = 5;
    static void tagged(auto field) {
        using rules::Handling;
        field(1, &Handling::das);
        field(2, &Handling::arr);
        field(3, &Handling::das_cut);
        field(4, &Handling::soft_drop_factor);
        field(5, &Handling::drop_guard);
    }
};

template <> struct Fields<rules::RotationChoice> {
    static void tagged(auto field) {
        using rules::RotationChoice;
        field(1, &RotationChoice::srs_plus);
        field(2, &RotationChoice::half_turns);
    }
};

template <> struct Fields<rules::Handicap> {
    static void tagged(auto field) {
        using rules::Handicap;
        field(1, &Handicap::attack_percent);
        field(2, &Handicap::garbage_rows);
    }
};

template <> struct Fields<rules::Entrant> {
    static void tagged(auto field) {
        using rules::Entrant;
        field(1, &Entrant::handling);
        field(2, &Entrant::rotation);
        field(3, &Entrant::handicap);
    }
};

template <> struct Fields<rules::MatchSetup> {
    static void tagged(auto field) {
        using rules::MatchSetup;
        field(1, &MatchSetup::mode);
        field(2, &MatchSetup::entrants);
        field(3, &MatchSetup::seed);
        field(4, &MatchSetup::delivery);
    }
};

template <> struct Fields<rules::Totals> {
    static void tagged(auto field) {
        using rules::Totals;
        field(1, &Totals::wins);
        field(2, &Totals::resigned);
        field(3, &Totals::time);
        field(4, &Totals::pieces);
        field(5, &Totals::lines);
        field(6, &Totals::attack);
        field(7, &Totals::sent);
        field(8, &Totals::received);
        field(9, &Totals::best_combo);
        field(10, &Totals::best_chain);
    }
};

template <> struct Fields<rules::Standing> {
    static void tagged(auto field) {
        using rules::Standing;
        field(1, &Standing::rounds);
        field(2, &Standing::players);
        field(3, &Standing::over);
        field(4, &Standing::winner);
    }
};

template <> struct Fields<MatchPlayer> {
    static void tagged(auto field) {
        field(1, &MatchPlayer::name);
        field(2, &MatchPlayer::bot);
        field(3, &MatchPlayer::remote);
    }
};

template <> struct Fields<MatchSummary> {
    static void tagged(auto field) {
        field(1, &MatchSummary::players);
        field(2, &MatchSummary::wins);
        field(3, &MatchSummary::winner);
    }
};

template <> struct Fields<Outcome> {
    static constexpr std::uint64_t untagged = 6;
    static void tagged(auto field) {
        field(1, &Outcome::score);
        field(2, &Outcome::lines);
        field(3, &Outcome::pieces);
        field(4, &Outcome::level);
        field(5, &Outcome::time);
        field(6, &Outcome::ending);
    }
};

template <> struct Fields<Interruptions> {
    static void tagged(auto field) {
        field(1, &Interruptions::paused);
        field(2, &Interruptions::continued);
        field(3, &Interruptions::taken_over);
    }
};

template <> struct Fields<Series> {
    static void tagged(auto field) {
        field(1, &Series::name);
        field(2, &Series::key);
    }
};

/// The file's header.
template <> struct Fields<Record> {
    static constexpr std::uint64_t untagged = 6;
    static void tagged(auto field) {
        field(1, &Record::mode_name);
        field(2, &Record::mode_key);
        field(3, &Record::ranking);  // Once a bool, which is stored as the first two rankings are.
        field(4, &Record::bot);
        field(5, &Record::date);
        field(6, &Record::outcome);
        field(7, &Record::match);
        field(8, &Record::interruptions);
        field(9, &Record::daily);
    }
};

/// The body, up to the inputs. The rest of a Replay is in the header.
template <> struct Fields<Replay> {
    static constexpr std::uint64_t untagged = 3;
    static void tagged(auto field) {
        field(1, &Replay::mode);
        field(2, &Replay::handling);
        field(3, &Replay::seed);
        field(4, &Replay::seed_given);
        field(5, &Replay::mode_file_id);
        field(6, &Replay::picks);
    }
};

/// The body of a match, up to its rounds. The date is in the header.
template <> struct Fields<MatchReplay> {
    static void tagged(auto field) {
        field(1, &MatchReplay::setup);
        field(2, &MatchReplay::players);
        field(3, &MatchReplay::standing);
        field(4, &MatchReplay::mode_file_id);
    }
};

}  // namespace skewfall::game
