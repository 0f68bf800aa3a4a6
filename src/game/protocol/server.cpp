#include <fmt/core.h>

#include <game/bot/duel.hpp>
#include <game/bot/level.hpp>
#include <game/bot/playable.hpp>
#include <game/protocol/server.hpp>

namespace skewfall::protocol {
namespace {

/// The protocol promises no half turns.
rules::Mode served_mode() {
    return rules::with_rotation(rules::duel_mode(rules::attack_table_called("classic").value()), {.half_turns = false});
}

}  // namespace

Server::Server(int level)
    : level_{level}, mode_{served_mode()}, moves_{mode_}, strategy_{rules::make_strategy(mode_, level, std::nullopt)} {}

Server::Reply Server::read(std::string_view line) {
    Message message = read_message(mode_, line);
    switch (message.kind) {
        case Kind::malformed: return {.problem = "this is not a JSON object with a type, so it is ignored"};
        case Kind::rules: return {.line = bare_line(Kind::ready)};
        case Kind::quit: return {.quit = true};
        case Kind::suggest: return started_ ? suggest() : Reply{.problem = "suggest is ignored before start"};
        case Kind::start:
            started_ = true;
            position_ = std::move(message.position);
            return position_ ? Reply{} : lose_track("start needs a queue of tetrominoes, and a board of 10 by 40");
        case Kind::stop:
            started_ = false;
            position_.reset();
            return {};
        case Kind::play:
            if (!position_ || (!message.moves.empty() && play(mode_, *position_, message.moves.front()))) return {};
            return lose_track("this move cannot be played");
        case Kind::new_piece:
            if (!position_) return {};
            if (!message.piece) return lose_track("this piece is not a tetromino");
            position_->queue.push_back(*message.piece);
            return {};
        default: return {};
    }
}

Server::Reply Server::suggest() {
    std::vector<Placement> moves;
    if (const auto situation = position_ ? situation_at(mode_, *position_) : std::nullopt) {
        for (rules::Choice choice : strategy_->choose(*situation, {})) {
            // The protocol cannot say that a piece was swapped for its like.
            choice.hold = choice.target.figure != situation->piece.figure;
            if (const auto played = rules::first_playable(mode_, *situation, {&choice, 1}, moves_))
                moves.push_back({played->target, played->spin});
        }
    }
    return {.line = suggestion_line(mode_, moves, fmt::format("level {}", level_))};
}

Server::Reply Server::lose_track(std::string_view cause) {
    position_.reset();
    return {.problem = fmt::format("{}, so no move is suggested until the next start", cause)};
}

}  // namespace skewfall::protocol
