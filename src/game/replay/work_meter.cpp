#include <algorithm>
#include <cstdlib>
#include <span>
#include <variant>

#include <game/replay/work_meter.hpp>

namespace skewfall::game {

WorkMeter::WorkMeter(const rules::Mode& mode, std::int64_t allowance) : left_{allowance} {
    for (const rules::Figure& figure : mode.figures)
        blocks_ = std::max<std::int64_t>(blocks_, std::ssize(figure.blocks));
}

void WorkMeter::stride(rules::Game& game, rules::Milliseconds time) {
    // Short, so that the work is counted before there is much of it.
    const rules::Milliseconds longest{std::max<std::int64_t>(4000 / blocks_, 1)};
    const rules::Milliseconds before = game.time();
    const std::size_t old_events = game.events().size();
    game.advance_to(std::min(time, before + longest));
    charge(game, game.time() - before, old_events);
}

void WorkMeter::apply(rules::Game& game, rules::Input input) {
    const std::size_t old_events = game.events().size();
    game.apply(input);
    charge(game, {}, old_events);
}

void WorkMeter::charge(const rules::Game& game, rules::Milliseconds passed, std::size_t old_events) {
    constexpr std::int64_t kicks = 16;
    constexpr std::int64_t overhead = 32;
    const rules::Board& board = game.board();
    left_ -= blocks_ * (kicks + passed.count());
    for (const rules::Event& event : std::span{game.events()}.subspan(old_events)) {
        if (const auto* moved = std::get_if<rules::Moved>(&event.what))
            left_ -= overhead + blocks_ * (3 + std::abs(moved->to.position.x - moved->from.position.x));
        else
            left_ -= overhead + (board.width() + blocks_) * (board.solid_height() + 4) +
                     std::int64_t{board.width()} * board.height() / 8;
    }
}

}  // namespace skewfall::game
