#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include <game/practice/adviser.hpp>
#include <game/practice/drill_file.hpp>
#include <game/practice/finesse_keys.hpp>

namespace skewfall::game {

/// Sets a drill's tasks on a board one after another, and judges each piece.
class DrillRun {
public:
    enum class State : std::uint8_t {
        playing,
        misplaced,  ///< The last piece was not in the guide, and was taken back.
        too_soon,   ///< Likewise, as it was the piece that must come last.
        wasteful,   ///< The last piece had a finesse fault, and was taken back: see `right_keys`.
        stuck,      ///< The task cannot be done from here.
        task_done,  ///< The next task begins shortly.
        drill_done,
    };

    /// `board` must outlive this, and be in `practice_mode()`.
    DrillRun(std::shared_ptr<const Drill> drill, FreeBoard& board);

    void apply(rules::Input input);
    void run_for(rules::Milliseconds time);
    bool undo();
    void start_task(std::size_t index);

    [[nodiscard]] const Drill& drill() const { return *drill_; }
    [[nodiscard]] const DrillTask& task() const { return drill_->tasks[task_]; }
    [[nodiscard]] std::size_t task_index() const { return task_; }
    [[nodiscard]] State state() const;
    /// The pieces to place, in an order that works. After a finesse fault, where the piece was put.
    [[nodiscard]] const Guide& guide() const { return asks_adviser() ? adviser_.guide() : guide_; }
    [[nodiscard]] const std::vector<FinesseKey>& right_keys() const { return right_keys_; }
    /// How many pieces have been taken back for a mistake, in all tasks.
    [[nodiscard]] int mistakes() const { return mistakes_; }
    /// How many tasks have not been done yet.
    [[nodiscard]] std::size_t tasks_left() const { return drill_->tasks.size() - tasks_done_.size(); }

private:
    [[nodiscard]] bool is_done() const { return state_ == State::task_done || state_ == State::drill_done; }
    [[nodiscard]] bool asks_adviser() const { return task().goal == TaskGoal::perfect_clear && !is_done(); }
    void judge(const rules::Locked& locked, const rules::Board& before);
    void take_back(State reason);
    void update_guide();

    std::shared_ptr<const Drill> drill_;
    FreeBoard* board_;
    std::size_t task_ = 0;
    State state_ = State::playing;
    rules::Milliseconds done_for_{0};
    int mistakes_ = 0;
    std::set<std::size_t> tasks_done_;
    std::vector<Guide> left_;  ///< What remains of the task's guide, by the number of pieces placed.
    Guide guide_;
    int planned_ = 0;  ///< The board's `changes` when `guide_` was planned.
    std::vector<FinesseKey> right_keys_;
    Adviser adviser_;
};

}  // namespace skewfall::game
