#include <game/net/host_match.hpp>

namespace skewfall::game::net {

void HostMatch::before_messages(Milliseconds gap) {
    // The guests may have given up by now, so the host must not count a round that they have dropped.
    constexpr Milliseconds longest_stall = silence_limit - Milliseconds{2000};
    if (gap > longest_stall && can_go_on()) expel(0, Cause::lost);
}

void HostMatch::take(std::size_t from, const std::optional<Message>& message) {
    const Message* const valid = message ? &*message : nullptr;
    if (const auto* progress = std::get_if<Progress>(valid)) {
        take_progress(from, *progress);
    } else if (const auto* gone = std::get_if<Gone>(valid)) {
        announce_gone(from, gone->cause, gone->round == round_number() ? gone->time : Milliseconds{0});
    } else if (std::get_if<RematchWish>(valid) != nullptr && over()) {
        if (note_wish(from)) send(RematchWish{from}, from);
    } else {
        expel(from, Cause::bad_message);
    }
}

void HostMatch::take_progress(std::size_t from, const Progress& progress) {
    if (progress.round < round_number()) return;  // It was sent before the guest heard that the round was over.
    std::optional<Cause> fault;
    if (progress.round != round_number() || progress.board != from || stage() != Stage::round) {
        fault = Cause::bad_message;
    } else if (progress.time > round_time(now()) + clock_tolerance) {
        fault = Cause::wrong_clock;
    } else {
        fault = log().add(progress);
        send_progress(from);
    }
    if (fault) expel(from, *fault);
}

void HostMatch::supervise() {
    const bool due = stage() == Stage::between_rounds && time_between_rounds() >= knock_out_time;
    if (due || all_want_rematch()) {
        send(NextRound{});
        begin_round();
    }
    if (stage() == Stage::round) supervise_round();
}

void HostMatch::supervise_round() {
    for (std::size_t board = 1; board < size() && !over(); ++board) {
        if (log().round().game(board).ending()) continue;
        if (is_gone(board)) {
            log().resign(board);
            send_progress(board);
        } else if (log().ignores_garbage(board)) {
            expel(board, Cause::ignored_garbage);
        } else if (lag(board) > clock_tolerance && is_responding(board)) {  // A silent guest is lost instead.
            expel(board, Cause::wrong_clock);
        }
    }
    if (over() || !log().round().verdict()) return;
    send(RoundOver{});
    end_round();
}

}  // namespace skewfall::game::net
