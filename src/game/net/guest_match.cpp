#include <game/net/guest_match.hpp>

namespace skewfall::game::net {
namespace {

constexpr Milliseconds guest_tolerance = 2 * clock_tolerance;

}  // namespace

void GuestMatch::take(std::size_t /*from*/, const std::optional<Message>& message) {
    if (const std::optional<Cause> fault = message ? follow(*message) : Cause::bad_message) give_up(*fault);
}

std::optional<Cause> GuestMatch::follow(const Message& message) {
    if (const auto* progress = std::get_if<Progress>(&message)) return take_progress(*progress);
    if (const auto* gone = std::get_if<Gone>(&message); gone != nullptr && gone->board < size()) {
        remove_player(gone->board, gone->cause, gone->time);
    } else if (const auto* wish = std::get_if<RematchWish>(&message); wish != nullptr && wish->board < size()) {
        if (over() && wish->board != own_board()) note_wish(wish->board);
    } else if (std::holds_alternative<RoundOver>(message) && stage() == Stage::round && log().round().verdict()) {
        end_round();
    } else if (std::holds_alternative<NextRound>(message) && (stage() == Stage::between_rounds || all_want_rematch())) {
        begin_round();
    } else {
        return Cause::bad_message;
    }
    return std::nullopt;
}

std::optional<Cause> GuestMatch::take_progress(const Progress& progress) {
    if (stage() != Stage::round || progress.round != round_number() || progress.board >= size() ||
        progress.board == own_board())
        return Cause::bad_message;
    if (progress.time > round_time(now()) + guest_tolerance) return Cause::wrong_clock;
    return log().add(progress);
}

void GuestMatch::supervise() {
    if (stage() == Stage::between_rounds && time_between_rounds() > guest_tolerance) give_up(Cause::wrong_clock);
    if (stage() != Stage::round || !is_responding(0)) return;
    const std::optional<rules::Verdict> verdict = log().round().verdict();
    if (verdict && round_time(now()) - verdict->time > guest_tolerance) give_up(Cause::wrong_clock);
    for (std::size_t board = 0; board < size() && !over(); ++board) {
        if (lag(board) > guest_tolerance) give_up(Cause::wrong_clock);
        else if (log().ignores_garbage(board)) give_up(Cause::ignored_garbage);
    }
}

/// The host would not agree that it has forfeited, so both sides break the match off.
void GuestMatch::give_up(Cause cause) {
    send(Gone{own_board(), forfeits(cause) ? Cause::lost : cause});
    remove_player(0, cause, std::nullopt);
}

}  // namespace skewfall::game::net
