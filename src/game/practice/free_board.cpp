#include <algorithm>
#include <utility>

#include <game/practice/free_board.hpp>

namespace skewfall::game {
namespace {

/// A position holds its coming pieces itself, so that undo and redo deal the same ones. Once fewer than
/// `shortest_queue` are left, it is filled to `longest_queue`.
constexpr std::size_t shortest_queue = 32;
constexpr std::size_t longest_queue = 1000;

constexpr std::size_t most_steps = 1000;
constexpr std::size_t most_history_cells = 16'000'000;

}  // namespace

FreeBoard::FreeBoard(rules::Mode mode, const rules::Handling& handling, rules::Seed seed, PracticePosition start)
    : mode_{std::move(mode)}, handling_{handling}, seed_{seed}, spawned_{std::move(start)}, game_{new_game()} {}

void FreeBoard::apply(rules::Input input) {
    const bool could_hold = game_.can_hold();
    game_.apply(input);
    if (could_hold && !game_.can_hold()) ++changes_;
    note_lock();
}

void FreeBoard::run_for(rules::Milliseconds time) {
    game_.advance_to(game_.time() + time);
    note_lock();
}

void FreeBoard::set(PracticePosition position) {
    skip_clear();
    remember(this->position());
    jump(std::move(position));
}

void FreeBoard::start_from(PracticePosition position) {
    past_.clear();
    future_.clear();
    jump(std::move(position));
}

bool FreeBoard::paint(rules::Point point, rules::FigureIndex figure, bool new_step) {
    skip_clear();
    const rules::FigureIndex old = game_.board().at(point).figure;
    if (old == figure || old == rules::Cell::wall) return false;
    PracticePosition painted = position();
    painted.board.erase(point);
    painted.board.set(point, {.figure = figure});
    if (new_step) set(std::move(painted));
    else jump(std::move(painted));
    return true;
}

bool FreeBoard::undo() {
    skip_clear();
    if (game_.held() != spawned_.held || (game_.piece() && mode_.hold && !game_.can_hold())) {
        jump(spawned_);
        return true;
    }
    if (past_.empty()) return false;
    future_.push_back(spawned_);
    jump(std::move(past_.back()));
    past_.pop_back();
    return true;
}

bool FreeBoard::redo() {
    skip_clear();
    if (future_.empty()) return false;
    past_.push_back(spawned_);
    jump(std::move(future_.back()));
    future_.pop_back();
    return true;
}

void FreeBoard::set_rules(rules::Mode mode, const rules::Handling& handling) {
    if (mode == mode_ && handling == handling_) return;
    skip_clear();
    mode_ = std::move(mode);
    handling_ = handling;
    jump(spawned_);
}

PracticePosition FreeBoard::position() const {
    PracticePosition now = spawned_;
    if (!game_.piece() && !game_.ending()) return now;
    const int used = game_.tally().pieces - now.tally.pieces + (game_.held() && !now.held ? 1 : 0);
    now.queue.erase(now.queue.begin(), now.queue.begin() + used);
    now.given -= std::min(now.given, static_cast<std::size_t>(used));
    if (const std::optional<rules::Piece> piece = game_.piece()) now.queue.front() = piece->figure;
    now.board = game_.board();
    now.held = game_.held();
    now.tally = game_.tally();
    return now;
}

rules::Game FreeBoard::new_game() {
    std::vector<rules::FigureIndex>& queue = spawned_.queue;
    if (queue.size() < shortest_queue) {
        rules::Queue dealer{mode_, ++seed_};
        for (std::size_t dealt = 0; queue.size() < longest_queue || dealt % mode_.figures.size() != 0; ++dealt)
            queue.push_back(dealer.take());
    }
    return {mode_,
            handling_,
            seed_,
            {.board = spawned_.board, .queue = queue, .held = spawned_.held, .tally = spawned_.tally}};
}

void FreeBoard::jump(PracticePosition position) {
    spawned_ = std::move(position);
    game_ = new_game();
    game_.clear_events();
    ++jumps_;
    ++changes_;
}

void FreeBoard::remember(PracticePosition position) {
    const std::size_t cells = position.board.index({0, position.board.height()});
    if (past_.size() >= std::min(most_steps, most_history_cells / cells)) past_.erase(past_.begin());
    past_.push_back(std::move(position));
    future_.clear();
}

void FreeBoard::note_lock() {
    if (game_.tally().pieces == spawned_.tally.pieces || (!game_.piece() && !game_.ending())) return;
    remember(std::exchange(spawned_, position()));
    ++changes_;
    if (spawned_.queue.size() < shortest_queue) jump(spawned_);
}

void FreeBoard::skip_clear() {
    finish_clear(game_);
    note_lock();
}

}  // namespace skewfall::game
