// From full rows to the next piece: specials go off, the rows go, and blocks fall. A fall can fill rows again.

#include <algorithm>
#include <utility>

#include <game/rules/game.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

RowSet Game::clearing_rows() const { return chain_.stage == Chain::Stage::falling ? RowSet{} : board_.full_rows(); }

void Game::start_clear() {
    const int level = level_after(*mode_, tally_.lines);
    if (std::exchange(tally_.level, level) != level) emit(LevelUp{level});
    tally_.most_links = std::max(tally_.most_links, chain_.link);
    if (!mode_->specials.empty()) {
        const RowSet full = board_.full_rows();
        for (int y = 0; y < board_.stack_height(); ++y)
            for (int x = 0; x < board_.width() && full[static_cast<std::size_t>(y)]; ++x) board_.light({x, y});
    }
    fire_specials();
}

void Game::continue_clear() {
    switch (chain_.stage) {
        case Chain::Stage::firing:
            tally_.most_links = std::max(tally_.most_links, ++chain_.link);
            fire_specials();
            break;
        case Chain::Stage::dissolving: end_clear(); break;
        case Chain::Stage::falling: let_blocks_fall(); break;
    }
}

/// Sets off the specials that are lit. Those that they light are the next link.
void Game::fire_specials() {
    if (!mode_->specials.empty()) {
        const RowSet full = board_.full_rows();
        board_.find_lit(lit_);
        std::int64_t lines = 0;
        for (const Point cell : lit_) lines += fire(cell, full).attack;
        Attack extra;
        extra.packets[3] = static_cast<int>(std::min<std::int64_t>(lines * attack_permille() / 1000, max_attack));
        send(extra);
        board_.find_lit(lit_);
    }
    chain_.stage = lit_.empty() ? Chain::Stage::dissolving : Chain::Stage::firing;
    pause_left_ =
        lit_.empty() ? delay_at(mode_->delays.clear, tally_.level, mode_->clear_pause) : mode_->chain.blast_step;
    if (pause_left_ == 0ms) end_clear();
}

const Special& Game::fire(Point cell, const RowSet& full) {
    const SpecialKind kind = board_.at(cell).special;
    const Special& special = mode_->special(kind);
    const std::int64_t each_link = std::int64_t{special.points} * std::min(tally_.level, max_count);
    const SpecialFired fired{
        .cell = cell,
        .kind = kind,
        .blast = special.blast_for(static_cast<int>(full.count())),
        .link = chain_.link,
        .points = std::min(each_link * chain_.link, std::max<std::int64_t>(max_score - tally_.score, 0))};
    set_off(board_, *mode_, fired, full, [](Point, Cell) {});
    work_ += std::int64_t{2 * fired.blast.reach.x + 1} * (2 * fired.blast.reach.y + 1);
    chain_.loosened = chain_.loosened || special.loosens;
    tally_.score += fired.points;
    ++tally_.specials;
    emit(fired);
    return special;
}

void Game::end_clear() {
    const bool falls = std::exchange(chain_.loosened, false) || mode_->chain.cascade;
    if (mode_->chain.cascade) {
        const RowSet rows = board_.full_rows();
        board_.erase(rows);
        emit(RowsEmptied{rows});
    } else {
        collapse();
    }
    chain_.rows_fallen = 0;
    if (falls) let_blocks_fall();
    else come_to_rest();
}

void Game::let_blocks_fall() {
    ++board_scans_;
    if (cascade_.fall(board_).empty()) {
        come_to_rest();
        return;
    }
    chain_.stage = Chain::Stage::falling;
    pause_left_ = std::max(mode_->chain.fall_step * 3 / (3 + chain_.rows_fallen++), 1ms);
    emit(BlocksFell{pause_left_});
}

void Game::come_to_rest() {
    chain_.stage = Chain::Stage::dissolving;
    if (board_.full_rows().none()) {
        if (reached_goal()) finish(Ending::goal_reached);
        else if (entry_left_ == 0ms) spawn_next();
        return;
    }
    // Blocks that came down have completed a row: after a cascade, or with those that a wall held up.
    RowsCleared cleared = count_clear(tally_, *mode_, board_, Spin::none);
    cleared.link = ++chain_.link;
    emit(cleared);
    attack(cleared);
    if (reached_goal() && !has_chains(*mode_)) finish(Ending::goal_reached);
    else start_clear();
}

void Game::collapse() {
    const RowSet rows = clearing_rows();
    if (rows.none()) return;
    board_.remove(rows);
    emit(RowsCollapsed{rows});
}

}  // namespace skewfall::rules
