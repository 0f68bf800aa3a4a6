#pragma once

#include <cstddef>
#include <vector>

#include <game/practice/position.hpp>

namespace skewfall::game {

/// A game whose position can be edited. Edits and pieces share one history, which can be undone and redone. Each jump
/// to a position makes a new game, in which no key is down.
class FreeBoard {
public:
    /// `mode` is from `practice_mode`. Random pieces follow those of `start`.
    FreeBoard(rules::Mode mode, const rules::Handling& handling, rules::Seed seed, PracticePosition start);

    void apply(rules::Input input);
    void run_for(rules::Milliseconds time);
    void release_all() { game_.release_all(); }
    void clear_events() { game_.clear_events(); }

    /// Goes to `position`, as one step of the history.
    void set(PracticePosition position);
    /// Goes to `position`, and forgets the history.
    void start_from(PracticePosition position);
    /// Fills or empties a cell, and returns whether that changed it. Walls stay. Unless it begins a `new_step`, it is
    /// undone together with the edit before it.
    bool paint(rules::Point point, rules::FigureIndex figure, bool new_step);
    /// These return whether there was a step to take. If the piece in play came by a hold, only that is undone.
    bool undo();
    bool redo();
    /// Keeps the position and the history. `mode` may differ only in its kicks.
    void set_rules(rules::Mode mode, const rules::Handling& handling);

    /// With any hold that the piece in play has used. During a clear, the position before the piece that made it.
    [[nodiscard]] PracticePosition position() const;
    /// The reference lasts as long as this does.
    [[nodiscard]] const rules::Game& game() const { return game_; }
    [[nodiscard]] const rules::Mode& mode() const { return mode_; }
    /// Rises whenever `game` is replaced.
    [[nodiscard]] int jumps() const { return jumps_; }
    /// Rises whenever `position` changes.
    [[nodiscard]] int changes() const { return changes_; }

private:
    [[nodiscard]] rules::Game new_game();
    void jump(PracticePosition position);
    void remember(PracticePosition position);
    void note_lock();
    void skip_clear();

    rules::Mode mode_;
    rules::Handling handling_;
    rules::Seed seed_;
    PracticePosition spawned_;  ///< As the piece in play entered.
    rules::Game game_;
    std::vector<PracticePosition> past_;
    std::vector<PracticePosition> future_;
    int jumps_ = 0;
    int changes_ = 0;
};

}  // namespace skewfall::game
