#include <algorithm>

#include <game/bot/playable.hpp>
#include <game/protocol/position.hpp>
#include <game/rules/movement.hpp>

namespace skewfall::protocol {

Position position_of(const rules::Situation& situation) {
    Position position{.board = situation.board,
                      .held = situation.held,
                      .queue = {situation.previews.begin(), situation.previews.end()},
                      .streak = situation.tally.streak,
                      .back_to_back = situation.tally.back_to_back};
    position.queue.push_front(situation.piece.figure);
    return position;
}

std::optional<rules::Situation> situation_at(const rules::Mode& mode, const Position& position) {
    const auto& queue = position.queue;
    const auto piece = queue.empty() ? std::nullopt : rules::entering(mode, position.board, queue.front());
    if (!piece) return std::nullopt;
    const std::ptrdiff_t previews = std::min<std::ptrdiff_t>(std::ssize(queue) - 1, rules::max_previews);
    return rules::Situation{
        .board = position.board,
        .piece = *piece,
        .held = position.held,
        .can_hold = position.held || previews > 0,
        .previews = {queue.begin() + 1, queue.begin() + 1 + previews},
        .tally = {
            .streak = position.streak, .back_to_back = position.back_to_back, .chain = position.back_to_back ? 0 : -1}};
}

bool play(const rules::Mode& mode, Position& position, const Placement& placement) {
    auto& queue = position.queue;
    const rules::FigureIndex figure = placement.piece.figure;
    if (queue.empty() || !rules::fits(position.board, mode.figures[figure], placement.piece)) return false;
    if (figure != queue.front()) {
        const bool from_queue = !position.held && queue.size() > 1 && queue[1] == figure;
        if (!from_queue && position.held != figure) return false;
        position.held = queue.front();
        if (from_queue) queue.pop_front();
    }
    queue.pop_front();

    position.board.put(mode.figures[figure], placement.piece);
    rules::Tally tally{.streak = position.streak, .back_to_back = position.back_to_back};
    position.board.remove(rules::count_clear(tally, mode, position.board, placement.spin).rows);
    position.streak = tally.streak;
    position.back_to_back = tally.back_to_back;
    return true;
}

bool only_reveals(const Position& earlier, const Position& later) {
    for (int y = 0; y < later.board.height(); ++y)
        for (int x = 0; x < later.board.width(); ++x)
            if (earlier.board.blocked({x, y}) != later.board.blocked({x, y})) return false;
    return earlier.held == later.held && earlier.streak == later.streak && earlier.back_to_back == later.back_to_back &&
           std::ranges::mismatch(earlier.queue, later.queue).in1 == earlier.queue.end();
}

}  // namespace skewfall::protocol
