#include <system_error>
#include <utility>

#include <game/bot/playable.hpp>
#include <game/protocol/outside_bot.hpp>

namespace skewfall::protocol {
namespace {

/// A program that fails so often without a suggestion is not started again, since each failure may take seconds.
constexpr int most_forfeits_in_a_row = 2;

/// A bot that answers at once with what it has may have nothing yet, on a busy machine. So it is asked again.
constexpr int most_askings = 10;
constexpr rules::Milliseconds asking_interval{20};

}  // namespace

OutsideBot::OutsideBot(rules::Mode mode, std::string program, rules::Milliseconds think)
    : mode_{std::move(mode)},
      program_{std::move(program)},
      think_{think},
      moves_{mode_},
      process_{std::in_place, mode_, program_} {}

std::vector<rules::Choice> OutsideBot::choose(const rules::Situation& situation, const std::stop_token& stop) {
    if (forfeits_in_a_row_ >= most_forfeits_in_a_row) throw rules::Forfeit{last_forfeit_};
    try {
        return consult(situation, stop);
    } catch (const rules::Forfeit& reason) {
        note_forfeit(reason);
        throw;
    }
}

void OutsideBot::rest() {
    try {
        if (std::exchange(told_, std::nullopt)) process_->tell(bare_line(Kind::stop));
    } catch (const rules::Forfeit& reason) {
        note_forfeit(reason);
        throw;
    }
}

void OutsideBot::note_forfeit(const rules::Forfeit& reason) {
    ++forfeits_in_a_row_;
    last_forfeit_ = reason.what();
    process_.reset();
    told_.reset();
}

std::vector<rules::Choice> OutsideBot::consult(const rules::Situation& situation, const std::stop_token& stop) {
    if (!catch_up(stop)) return {};
    const Position position = position_of(situation);
    describe_game(position, situation.tally.pieces);
    const std::optional<Message> answer = suggestion(stop);
    if (!answer) return {};
    forfeits_in_a_row_ = 0;

    if (!answer->moves_listed) throw rules::Forfeit{"it found no move"};
    if (answer->moves.empty()) throw rules::Forfeit{"it suggested an illegal move, which names no piece and cell"};
    const std::optional<rules::Choice> choice = first_legal(position, answer->moves);
    if (!choice) throw rules::Forfeit{"it suggested an illegal move: " + describe(mode_, answer->moves.front())};
    told_->move = {choice->target, choice->spin};
    return {*choice};
}

bool OutsideBot::catch_up(const std::stop_token& stop) {
    try {
        if (!process_) process_.emplace(mode_, program_);
    } catch (const std::system_error& error) {
        throw rules::Forfeit{"it could not be started again: " + error.code().message()};
    }
    while (process_->owed()) {
        const std::optional<Message> message = process_->await(stop);
        if (!message) return false;
        if (message->kind == Kind::info) process_->ask(rules_line(mode_), Kind::ready);
    }
    return true;
}

/// The last move is sent only now, once it is known to have been played with no garbage after it.
void OutsideBot::describe_game(const Position& position, int locked) {
    std::string lines;
    if (told_ && told_->move && play(mode_, told_->position, *told_->move) && only_reveals(told_->position, position)) {
        lines = play_line(mode_, *told_->move);
        for (std::size_t index = told_->position.queue.size(); index < position.queue.size(); ++index)
            lines += new_piece_line(mode_, position.queue[index]);
    } else {
        lines = (told_ ? bare_line(Kind::stop) : "") + start_line(mode_, position, locked);
    }
    process_->tell(lines);
    told_ = Told{position};
}

std::optional<Message> OutsideBot::suggestion(const std::stop_token& stop) {
    for (int asking = 1;; ++asking) {
        process_->wait_until(BotProcess::Clock::now() + (asking == 1 ? think_ : asking_interval), stop);
        if (stop.stop_requested()) return std::nullopt;
        process_->ask(bare_line(Kind::suggest), Kind::suggestion);
        std::optional<Message> answer = process_->await(stop);
        if (!answer || answer->moves_listed || asking == most_askings) return answer;
    }
}

/// Judged from where the piece entered, since the bot is not told how far it has fallen.
std::optional<rules::Choice> OutsideBot::first_legal(const Position& position, std::span<const Placement> moves) {
    const std::optional<rules::Situation> situation = situation_at(mode_, position);
    if (!situation) return std::nullopt;
    std::vector<rules::Choice> choices;
    for (const Placement& move : moves)
        choices.push_back({move.piece.figure != situation->piece.figure, move.piece, move.spin});
    return rules::first_playable(mode_, *situation, choices, moves_);
}

}  // namespace skewfall::protocol
