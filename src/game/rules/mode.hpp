#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/rules/attack.hpp>
#include <game/rules/figure.hpp>
#include <game/rules/scoring.hpp>
#include <game/rules/tetrominoes.hpp>

namespace skewfall::rules {

/// The most columns, and the most rows with the hidden ones.
inline constexpr int max_board_side = 512;
inline constexpr int max_previews = 6;
inline constexpr int max_start_level = 1000;
inline constexpr int max_undo = 1000;
inline constexpr int max_grades = 100;
inline constexpr int max_count = 1'000'000;  ///< Of points, lines and resets.
inline constexpr int max_table = 10'000;     ///< Entries in a table of times or points, and bytes in a figure's name.
inline constexpr std::int64_t max_score = 999'999'999'999'999;  ///< Clears add nothing beyond it.
inline constexpr int max_back_to_back_percent = 1000;

/// The time per row at levels 1 to 19: from one second, to twenty rows in 1/60 s.
[[nodiscard]] std::vector<Microseconds> standard_gravity();

/// The first of these to be reached wins the game. With none, the game goes on until the board fills.
struct Goal {
    std::optional<int> lines;
    std::optional<Milliseconds> time;
    std::optional<int> garbage;   ///< Rows of garbage to clear. No more than these ever rise.
    std::optional<int> specials;  ///< Special blocks to set off.

    bool operator==(const Goal&) const = default;
};

enum class Ranking : std::uint8_t {
    score,
    time,     ///< The shortest, among games that reached the goal.
    longest,  ///< The longest time, in a mode with no goal.
};

enum class Randomiser : std::uint8_t {
    bag,      ///< Shuffled bags that hold each figure once.
    nes,      ///< Any figure at any time, but a repeat is rolled again once.
    history,  ///< Up to six rolls for a figure that is not among the last four.
};

/// When a piece that has landed locks by itself.
enum class Locking : std::uint8_t {
    delay,  ///< After `Mode::lock_delay`.
    step,   ///< When its next step down fails.
};

/// What happens when a piece has no room, or locks out of sight.
enum class TopOut : std::uint8_t {
    lose,
    wipe,  ///< The board is emptied, and play goes on.
};

/// Handling that a mode imposes in place of the player's.
struct FixedHandling {
    Milliseconds das{266};
    Milliseconds arr{100};
    Microseconds soft_drop{33'279};  ///< Time per row, unless gravity is faster.

    /// As on the NES: a blocked shift charges DAS fully; a soft drop stops shifts, and must be pressed again for each
    /// piece; and between pieces nothing charges, and no press is kept for the next.
    bool nes_quirks = false;

    bool operator==(const FixedHandling&) const = default;
};

/// How garbage that was sent to a board enters it.
struct IncomingRules {
    Milliseconds delay{333};    ///< From its arrival until it may rise.
    int cap = 8;                ///< The most rows that rise after one lock.
    int messiness_percent = 0;  ///< The chance that a row chooses its hole anew, within a packet.
    bool clears_block = true;   ///< Whether nothing rises after a lock that clears rows.

    bool operator==(const IncomingRules&) const = default;
};

/// Sends packets of garbage to a board, ever sooner.
struct GarbageTimer {
    static constexpr Milliseconds shortest_interval{100};

    Milliseconds interval{6000};              ///< Until the first packet.
    int quicken_permille = 0;                 ///< Each interval is shorter than the one before by this part of it.
    Milliseconds fastest{shortest_interval};  ///< The interval shrinks no further.
    std::vector<int> lines{1};                ///< Of the packets, in turn, over and over.

    bool operator==(const GarbageTimer&) const = default;
};

/// How a clear leads to more. The links of a chain are the clear of a lock, then each wave of specials that blasts have
/// lit, and each clear that falling blocks complete.
struct ChainRules {
    bool cascade = false;          ///< After a clear, each group of joined blocks falls until it rests.
    Milliseconds blast_step{140};  ///< From a blast until the specials that it lit go off. At least 1 ms.
    Milliseconds fall_step{60};    ///< The first row of a fall. Later rows are quicker. At least 1 ms.

    bool operator==(const ChainRules&) const = default;
};

/// What makes a long round end: attacks grow, and pieces fall faster.
struct Overtime {
    Milliseconds attack_after{180'000};
    int attack_growth = 8;  ///< Thousandths added to the multiplier of attack in each second.
    Milliseconds gravity_after{120'000};
    int gravity_growth = 210;  ///< Thousandths of a row a second, added to gravity in each second.

    bool operator==(const Overtime&) const = default;
};

inline constexpr int max_rounds_to_win = 99;

/// The rules of a mode that is played against others.
struct MatchRules {
    int rounds_to_win = 2;
    Overtime overtime;

    bool operator==(const MatchRules&) const = default;
};

/// Times by level, from level 1. The last entry serves for higher levels. An empty list leaves the mode's usual time.
struct LevelDelays {
    std::vector<Milliseconds> entry;
    std::vector<Milliseconds> clear;
    std::vector<Milliseconds> lock;
    std::vector<Milliseconds> das;

    bool operator==(const LevelDelays&) const = default;
};

struct Grade {
    std::string name;
    int score = 0;
    bool needs_goal = false;  ///< Only a game that reached its goal earns it.

    bool operator==(const Grade&) const = default;
};

/// Locked blocks fade from view. They stay on the board.
struct Invisibility {
    int from_level = 1;
    Milliseconds after{3000};  ///< From a lock until its blocks begin to fade.

    bool operator==(const Invisibility&) const = default;
};

/// Everything that decides how a game plays, but for the player's handling. The defaults are an endless Marathon.
struct Mode {
    std::string name;
    std::string description;  ///< One line, for a menu.

    int columns = 10;
    int rows = 20;         ///< The visible ones.
    int hidden_rows = 20;  ///< Above them. Pieces spawn there.
    /// The shape of the well: for each visible row from the floor, as far as any has some, the columns that are solid.
    std::vector<std::vector<int>> walls;
    std::vector<Figure> figures = tetrominoes();
    Randomiser randomiser = Randomiser::bag;

    int previews = 5;
    bool hold = true;
    bool ghost = true;  ///< Whether the player is shown where a piece will land.
    bool hard_drop = true;
    bool glide = false;  ///< Whether a piece is shown between rows as it falls: see `Game::fall_permille`.
    int undo = 0;        ///< How many pieces in a row can be taken back.

    /// The time per row by level, from level 1. The last entry applies to higher levels. Zero is no gravity.
    std::vector<Microseconds> gravity = standard_gravity();
    int start_level = 1;
    int lines_per_level = 10;              ///< With 0, the level never rises.
    std::optional<int> first_level_lines;  ///< Until the first rise, where that differs.

    Locking locking = Locking::delay;
    Milliseconds lock_delay{500};
    int lock_resets = 15;           ///< Moves that restart the delay. With 0, only reaching a lower row does.
    Milliseconds clear_pause{300};  ///< Full rows stay for this long before the rows above come down.

    /// The wait for the next piece, after any clear, by the locked piece's lowest row. The last entry covers higher
    /// rows.
    std::vector<Milliseconds> entry_delay{Milliseconds{0}};
    std::optional<FixedHandling> handling;

    int garbage_rows = 0;  ///< Rows with one hole, at the bottom from the start. More rise as they are cleared.
    TopOut top_out = TopOut::lose;

    Scoring scoring;
    Goal goal;
    Ranking ranking = Ranking::score;

    AttackTable attack;
    IncomingRules incoming;
    std::optional<MatchRules> match;  ///< With none, the mode is played alone.
    std::optional<GarbageTimer> garbage_timer;

    std::vector<Special> specials;
    ChainRules chain;

    LevelDelays delays;
    bool hard_drop_locks = true;
    bool soft_drop_locks = false;  ///< It locks a piece that rests, and must be pressed again for each piece.
    bool held_turns = false;       ///< A turn key that is down as a piece enters turns the piece.
    std::vector<Grade> grades;     ///< Lowest first.
    std::optional<Invisibility> invisibility;

    int first_level_number = 1;  ///< What level 1 is called on screen.
    std::string choices_title;   ///< The options that the player changed: "20 lines".
    std::string seed_title;      ///< A seed that the player chose: "Seed 7". Games on it are ranked apart.

    /// `kind` must not be 0.
    [[nodiscard]] const Special& special(SpecialKind kind) const { return specials[kind - 1U]; }

    bool operator==(const Mode&) const = default;
};

/// Whether more can happen after a clear than `Board::remove` does: specials go off, or groups fall.
[[nodiscard]] inline bool has_chains(const Mode& mode) { return mode.chain.cascade || !mode.specials.empty(); }

[[nodiscard]] bool has_blasts(const Mode& mode);

/// Whether garbage can have plugs in its holes: see `Cell::plugs`.
[[nodiscard]] bool has_plugs(const Mode& mode);

/// The time per row at `level`. Zero is no gravity.
[[nodiscard]] Microseconds gravity_at(const Mode& mode, int level);

/// The same at `time` into a game, with any overtime.
[[nodiscard]] Microseconds gravity_at(const Mode& mode, int level, Milliseconds time);

[[nodiscard]] int level_after(const Mode& mode, int lines);

/// `level` as the player sees it.
[[nodiscard]] inline int shown_level(const Mode& mode, int level) { return level - 1 + mode.first_level_number; }

/// The entry for `level` in one list of `LevelDelays`, or `usual` if the list is empty.
[[nodiscard]] Milliseconds delay_at(const std::vector<Milliseconds>& by_level, int level, Milliseconds usual);

/// The highest grade earned. Null if there is none.
[[nodiscard]] const Grade* grade_for(const Mode& mode, std::int64_t score, bool reached_goal);

/// What stands between the parts of a title.
inline constexpr std::string_view title_separator = " · ";

[[nodiscard]] std::optional<FigureIndex> figure_named(const Mode& mode, std::string_view name);

/// The name, with the player's choices: "Sprint · 20 lines · Seed 7".
[[nodiscard]] std::string title_of(const Mode& mode);

/// The player's variant of the Super Rotation System.
struct RotationChoice {
    bool srs_plus = false;  ///< I kicks alike to the left and the right.
    bool half_turns = true;

    bool operator==(const RotationChoice&) const = default;
};

/// `mode` with `choice` applied to its figures' kicks, so that a replay needs only the result. A mode in which no
/// figure has SRS kicks is returned unchanged.
[[nodiscard]] Mode with_rotation(Mode mode, RotationChoice choice);

/// Why a figure cannot be played on the mode's board, in words for the mode's author; nothing if it can.
[[nodiscard]] std::optional<std::string> find_fault(const Figure& figure, const Mode& mode);

/// Why the shape of the well cannot be played in; nothing if it can.
[[nodiscard]] std::optional<std::string> find_well_fault(const Mode& mode);

/// Why a mode cannot be played; nothing if it can. Its fields may hold any values at all.
[[nodiscard]] std::optional<std::string> find_fault(const Mode& mode);

}  // namespace skewfall::rules
