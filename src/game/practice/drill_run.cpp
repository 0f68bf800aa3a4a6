#include <algorithm>
#include <utility>

#include <game/practice/drill_run.hpp>

namespace skewfall::game {
namespace {

/// How long a finished task stays on the board.
constexpr rules::Milliseconds task_pause{1200};

}  // namespace

DrillRun::DrillRun(std::shared_ptr<const Drill> drill, FreeBoard& board) : drill_{std::move(drill)}, board_{&board} {
    start_task(0);
}

void DrillRun::apply(rules::Input input) {
    if (is_done()) return;
    const rules::Game& game = board_->game();
    const rules::Board before = game.board();
    const std::size_t old_events = game.events().size();
    board_->apply(input);
    const auto events = game.events().subspan(std::min(old_events, game.events().size()));
    if (const auto lock = std::ranges::find_if(events, &rules::Event::is<rules::Locked>); lock != events.end()) {
        const rules::Locked locked = std::get<rules::Locked>(lock->what);  // Taking it back frees the events.
        judge(locked, before);
    }
    update_guide();
}

void DrillRun::run_for(rules::Milliseconds time) {
    board_->run_for(time);
    if (state_ == State::task_done) done_for_ += time;
    if (state_ == State::task_done && done_for_ >= task_pause) {
        if (task_ + 1 < drill_->tasks.size()) start_task(task_ + 1);
        else state_ = State::drill_done;
    }
    update_guide();
}

bool DrillRun::undo() {
    if (is_done() || !board_->undo()) return false;
    state_ = State::playing;
    guide_.clear();
    update_guide();
    return true;
}

void DrillRun::start_task(std::size_t index) {
    task_ = index;
    state_ = State::playing;
    done_for_ = {};
    left_ = {task().guide};
    guide_.clear();
    board_->start_from(task().start);
    update_guide();
}

DrillRun::State DrillRun::state() const {
    if (is_done()) return state_;
    const rules::Game& game = board_->game();
    const bool no_way = task().goal != TaskGoal::finesse && game.piece() && guide().empty() && !adviser_.thinking() &&
                        !adviser_.gave_up();
    return game.ending() || no_way ? State::stuck : state_;
}

void DrillRun::judge(const rules::Locked& locked, const rules::Board& before) {
    const rules::Mode& mode = board_->mode();
    const int placed = board_->game().tally().pieces;
    state_ = State::playing;
    guide_.clear();
    bool done = locked.clear.perfect;
    if (task().goal == TaskGoal::finesse) {
        if (locked.finesse_faults > 0) {
            guide_ = {guide_piece(mode, locked.piece)};
            right_keys_ = finesse_keys(mode, locked.piece);
            take_back(State::wasteful);
            return;
        }
        done = placed >= task().pieces;
    } else if (task().goal == TaskGoal::guide) {
        left_.resize(static_cast<std::size_t>(placed));
        std::optional<Guide> left = guide_after(mode, before, left_.back(), locked.piece);
        if (!left || (locked.piece.figure == task().last && !left->empty())) {
            take_back(left ? State::too_soon : State::misplaced);
            return;
        }
        done = left_.emplace_back(std::move(*left)).empty();
    }
    if (!done) return;
    state_ = State::task_done;
    tasks_done_.insert(task_);
    board_->release_all();
}

void DrillRun::take_back(State reason) {
    board_->undo();
    state_ = reason;
    ++mistakes_;
}

void DrillRun::update_guide() {
    const rules::Game& game = board_->game();
    adviser_.follow(*board_, asks_adviser() ? Advice::perfect_clear : Advice::none,
                    perfect_clear_rows(task()) - game.tally().lines);
    if (task().goal != TaskGoal::guide || is_done() || !game.piece()) return;
    if (std::exchange(planned_, board_->changes()) == board_->changes()) return;
    left_.resize(static_cast<std::size_t>(game.tally().pieces) + 1);
    const auto plan = plan_guide(board_->mode(), board_->position(), left_.back(), task().last, game.can_hold());
    guide_ = plan ? guide_for(board_->mode(), game.board(), *plan) : Guide{};
}

}  // namespace skewfall::game
