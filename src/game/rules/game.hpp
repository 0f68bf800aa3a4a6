#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <game/rules/auto_shift.hpp>
#include <game/rules/chain.hpp>
#include <game/rules/event.hpp>
#include <game/rules/garbage.hpp>
#include <game/rules/history.hpp>
#include <game/rules/incoming.hpp>
#include <game/rules/input.hpp>
#include <game/rules/lock_timer.hpp>
#include <game/rules/queue.hpp>
#include <game/rules/tally.hpp>

namespace skewfall::rules {

enum class Phase : std::uint8_t {
    falling,   ///< There is a piece.
    clearing,  ///< The pause after a clear, and any chain: see `Game::clearing_rows`.
    entering,  ///< The wait for the next piece.
    over,
};

/// Evens out a match.
struct Handicap {
    static constexpr int most_attack_percent = 1000;

    int attack_percent = 100;  ///< Multiplies the player's attacks.
    int garbage_rows = 0;      ///< On the player's board from the start. Fewer than the mode's rows.

    bool operator==(const Handicap&) const = default;
};

/// Why a game of `mode` cannot be played with this handicap; nothing if it can.
[[nodiscard]] std::optional<std::string> find_fault(const Handicap& handicap, const Mode& mode);

struct Setup {
    std::optional<Board> board;      ///< Of the mode's size. With none, an empty one.
    std::vector<FigureIndex> queue;  ///< Dealt before the first bag.
    Handicap handicap;
    std::optional<FigureIndex> held;
    std::optional<Tally> tally;  ///< Of the play that led here, so that a combo or a back-to-back chain goes on.
};

/// One game: a pure function of its mode, handling, seed and timed inputs. It steps in whole milliseconds, so the frame
/// rate changes nothing. Copies share the mode, and are otherwise independent.
class Game {
public:
    /// Spawns the first piece, at time 0. Throws std::invalid_argument if the mode, handling or setup is invalid.
    Game(Mode mode, Handling handling, Seed seed, Setup setup = {});

    /// Plays on until `time`, or until the game ends. An earlier time does nothing.
    void advance_to(Milliseconds time);
    /// Plays one short step toward `time`, so that the caller can check `work` between steps.
    void step_toward(Milliseconds time);
    /// The work done so far, in cells visited. A mode from an untrusted file can make every millisecond costly.
    [[nodiscard]] std::int64_t work() const { return work_; }

    /// Applies `input` at the current time. A turn or a hold pressed between pieces acts as the next piece spawns. A
    /// turn that is down at time 0 was held through the countdown, so it also turns a piece that comes from hold.
    void apply(Input input);

    void release_all();

    /// Queues a packet of garbage, of 1 to `max_attack` lines. The mode's well must not be shaped.
    void receive_garbage(int lines);
    /// Ends the game now, if it has not ended.
    void resign();

    /// Every action, in an order in which releasing them moves nothing.
    [[nodiscard]] std::array<Action, actions.size()> release_order() const;

    /// The events since `clear_events`, in order. If they are cleared regularly, playing allocates nothing.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    void clear_events() { events_.clear(); }

    [[nodiscard]] const Mode& mode() const { return *mode_; }
    [[nodiscard]] const Handling& handling() const { return handling_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

    /// Stops when the game ends.
    [[nodiscard]] Milliseconds time() const { return time_; }
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }
    /// Whether the stack reaches into the top quarter of the well, in a game that can be lost.
    [[nodiscard]] bool in_danger() const;

    /// The full rows that are about to go. Blocks that only pass through a row as they fall do not clear it.
    [[nodiscard]] RowSet clearing_rows() const;

    /// The piece in play, and where a hard drop would put it. There is one only in `Phase::falling`.
    [[nodiscard]] std::optional<Piece> piece() const;
    [[nodiscard]] std::optional<Piece> ghost() const;

    /// How far the piece is through its lock delay, and through the time until its next row: 0 to 1000.
    [[nodiscard]] int lock_permille() const;
    [[nodiscard]] int fall_permille() const;

    [[nodiscard]] std::span<const FigureIndex> previews() const { return queue_.previews(); }
    [[nodiscard]] std::optional<FigureIndex> held() const { return held_; }
    /// The specials that the piece in play, a preview and the held piece were dealt.
    [[nodiscard]] PieceSpecials piece_specials() const { return active_ ? active_->specials : PieceSpecials{}; }
    [[nodiscard]] PieceSpecials preview_specials(std::size_t index) const { return queue_.specials(*mode_, index); }
    [[nodiscard]] PieceSpecials held_specials() const { return held_specials_; }
    [[nodiscard]] bool can_hold() const { return mode_->hold && !hold_used_; }
    [[nodiscard]] bool can_undo() const { return history_.size() > (active_ ? 1U : 0U) && !ending_; }
    [[nodiscard]] const Incoming& incoming() const { return incoming_; }
    /// With a `Mode::garbage_timer`: when its next packet arrives, and how long that is after the one before.
    [[nodiscard]] Milliseconds next_garbage_time() const { return timer_.due; }
    [[nodiscard]] Milliseconds garbage_interval() const { return timer_.interval; }
    /// What multiplies an attack now, in thousandths: the handicap, and any overtime.
    [[nodiscard]] int attack_permille() const;
    [[nodiscard]] bool is_down(Action action) const { return down_[static_cast<std::size_t>(action)]; }

private:
    struct Active {
        Piece piece;
        PieceSpecials specials;
        LockTimer lock;
        Microseconds fallen{0};    ///< Towards the next row.
        Spin spin = Spin::none;    ///< What a lock now would score as.
        bool step_failed = false;  ///< Gravity tried to move it down, and could not.
        int unpaid_rows = 0;       ///< Of the soft drop that is held: see `Scoring::soft_drop_until_lock`.
    };

    /// A piece that is not on the board.
    struct Dealt {
        FigureIndex figure = 0;
        PieceSpecials specials;
    };

    /// How far a clear has got.
    struct Chain {
        enum class Stage : std::uint8_t { firing, dissolving, falling };

        Stage stage = Stage::dissolving;  ///< What `pause_left_` is the time of.
        int link = 1;
        int rows_fallen = 0;
        bool loosened = false;
    };

    struct Timer {
        Milliseconds interval{0};
        Milliseconds due{0};  ///< 0 if the mode has no timer.
        std::size_t packets = 0;
    };

    /// Presses that wait for the next piece.
    struct Early {
        bool hold = false;
        bool shift = false;
        std::optional<Turn> turn;
    };

    // game.cpp: time and input.
    void tick();
    void press(Action action);
    [[nodiscard]] bool nes_quirks() const { return mode_->handling && mode_->handling->nes_quirks; }
    void emit(const Event::What& what);
    void count_work(Milliseconds passed);

    // game_motion.cpp: the piece in play.
    [[nodiscard]] const Figure& active_figure() const { return mode_->figures[active_->piece.figure]; }
    [[nodiscard]] Microseconds row_time() const;
    [[nodiscard]] Microseconds fall_per_tick() const;
    [[nodiscard]] bool soft_dropping() const;
    void place(const Piece& piece, Spin spin);
    void shift(int direction, int most_cells);
    void turn(Turn turn);
    void start_soft_drop();
    bool step_down(Motion motion);
    void fall();
    void slide();
    void settle();

    // game_cycle.cpp: from one piece to the next.
    void spawn_next();
    void deal();
    Dealt take_next();
    void spawn(Dealt dealt);
    void hold();
    void turn_by_held_keys();
    Dealt swap_with_hold(Dealt dealt);
    void hard_drop();
    void lock_if_due();
    void lock();
    [[nodiscard]] bool reached_goal() const;
    void top_out(Ending ending);
    void undo();
    void finish(Ending ending);

    // game_clear.cpp: full rows, specials and falling blocks.
    void start_clear();
    void continue_clear();
    void fire_specials();
    const Special& fire(Point cell, const RowSet& full);
    void end_clear();
    void let_blocks_fall();
    void come_to_rest();
    void collapse();

    // game_garbage.cpp: attacks, and rows that rise.
    void attack(const RowsCleared& cleared);
    void send(const Attack& earned);
    void receive_timed_garbage();
    void raise_garbage();
    void raise_row(int hole);

    std::shared_ptr<const Mode> mode_;
    Handling handling_;
    Board board_;
    Queue queue_;
    Garbage garbage_;
    Incoming incoming_;
    int attack_percent_;
    Tally tally_;
    Milliseconds time_{0};
    std::optional<Active> active_;
    std::optional<Ending> ending_;
    std::optional<FigureIndex> held_;
    PieceSpecials held_specials_;
    bool hold_used_ = false;
    Milliseconds pause_left_{0};  ///< Of the pause after a clear.
    Milliseconds entry_left_{0};  ///< Of the entry delay, which follows it.
    History history_;             ///< The latest entry is from just before the latest piece was dealt.
    int presses_ = 0;             ///< On this piece, as finesse counts them.

    Chain chain_;
    Cascade cascade_;
    std::vector<Point> lit_;  ///< The specials that go off next.
    Timer timer_;

    std::bitset<actions.size()> down_;
    AutoShift auto_shift_;
    Early early_;
    Milliseconds hard_drop_guard_{0};  ///< Time left on each guard. It runs only while there is a piece.
    Milliseconds soft_drop_guard_{0};

    std::vector<Event> events_;

    std::int64_t most_blocks_ = 1;  ///< In any figure of the mode.
    std::int64_t board_scans_ = 0;  ///< Not yet counted in `work_`.
    std::int64_t work_ = 0;
};

}  // namespace skewfall::rules
