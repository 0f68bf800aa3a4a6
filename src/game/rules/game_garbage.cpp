// Attacks, and the rows of garbage that rise between pieces.

#include <algorithm>

#include <game/rules/game.hpp>

namespace skewfall::rules {

int Game::attack_permille() const {
    std::int64_t permille = 1000;
    if (mode_->match) {
        const Overtime& overtime = mode_->match->overtime;
        permille += std::max(time_ - overtime.attack_after, Milliseconds{0}).count() * overtime.attack_growth / 1000;
    }
    return static_cast<int>(std::min<std::int64_t>(permille * attack_percent_ / 100, max_attack_permille));
}

void Game::receive_garbage(int lines) {
    if (ending_) return;
    incoming_.add({lines, time_ + mode_->incoming.delay});
    tally_.received += lines;
    emit(GarbageArrived{lines});
}

void Game::receive_timed_garbage() {
    const GarbageTimer& timer = *mode_->garbage_timer;
    receive_garbage(timer.lines[timer_.packets++ % timer.lines.size()]);
    timer_.interval = std::max(timer_.interval * (1000 - timer.quicken_permille) / 1000, timer.fastest);
    timer_.due += timer_.interval;
}

void Game::attack(const RowsCleared& cleared) {
    const AttackContext context{.chain = tally_.chain,
                                .clears_garbage = (cleared.rows & board_.garbage_rows()).any(),
                                .permille = attack_permille()};
    const Attack earned = attack_for(mode_->attack, cleared.clear, context);
    tally_.chain = earned.chain;
    tally_.best_chain = std::max(tally_.best_chain, earned.chain);
    send(earned);
}

void Game::send(const Attack& earned) {
    tally_.attack += earned.lines();
    if (earned.lines() == 0 || (!mode_->match && !mode_->garbage_timer)) return;

    const int waiting = incoming_.lines();
    const Attack::Packets sent = incoming_.cancel(earned.packets, tally_.pieces <= mode_->attack.opener_pieces);
    tally_.sent += Attack::lines_in(sent);
    emit(Attacked{earned.lines(), waiting - incoming_.lines(), sent});
}

void Game::raise_garbage() {
    const bool in_combo = tally_.streak > 0;
    if (mode_->garbage_rows > 0 && !(in_combo && board_.garbage_rows().any()))
        for (int row = garbage_owed(*mode_, board_, tally_); row > 0 && !ending_; --row)
            raise_row(garbage_.next_hole(mode_->columns));

    if (in_combo && mode_->incoming.clears_block) return;
    for (int row = 0; row < mode_->incoming.cap && !ending_; ++row) {
        const std::optional<int> hole = incoming_.take_row(time_, *mode_, garbage_);
        if (!hole) break;
        raise_row(*hole);
    }
}

void Game::raise_row(int hole) {
    if (board_.stack_height() == board_.height()) top_out(Ending::block_out);
    if (ending_) return;
    const RowSpecial special = garbage_.next_special(*mode_, hole);
    board_.raise_garbage(hole, special);
    emit(GarbageRose{hole, special});
}

}  // namespace skewfall::rules
