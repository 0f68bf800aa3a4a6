#include <algorithm>
#include <stdexcept>

#include <game/rules/round.hpp>

namespace skewfall::rules {

using namespace std::chrono_literals;

namespace {

/// Enough that a usual round allocates nothing as it is played.
constexpr std::size_t usual_messages = 32;

/// Older packets are taken as seen. Only a board that is never answered has so many.
constexpr std::size_t most_unseen = 256;

/// For each message that a new one queues behind. A limit on work thus also limits the queues.
constexpr std::int64_t waiting_message_work = 32;

}  // namespace

Round::Round(const Mode& mode, std::span<const Entrant> entrants, Seed seed, Delivery delivery) : delivery_{delivery} {
    if (!mode.match) throw std::invalid_argument{"Round: expected the mode of a match"};
    if (entrants.size() < fewest_boards || entrants.size() > most_boards)
        throw std::invalid_argument{"Round: expected two to four entrants"};
    for (const Entrant& entrant : entrants) {
        const std::size_t board = seats_.size();
        Seat& seat = seats_.emplace_back(Seat{
            .game = {with_rotation(mode, entrant.rotation), entrant.handling, seed, {.handicap = entrant.handicap}},
            .links = std::vector<Link>(entrants.size()),
            .last_target = board});
        seat.links[board].out = true;
        for (Link& link : seat.links) {
            link.inbox.reserve(usual_messages);
            link.unseen.reserve(most_unseen);
        }
    }
    volleys_.reserve(usual_messages);
    for (std::size_t board = 0; board < size(); ++board) send_news(board);
}

void Round::advance_to(Milliseconds time, std::int64_t work_limit) {
    for (Milliseconds now = this->time(); now < time && !verdict() && work() <= work_limit;) {
        now += 1ms;
        for (std::size_t board = 0; board < size(); ++board) advance_board(board, now);
        if (delivery_ != Delivery::at_once) continue;
        for (std::size_t board = 0; board < size(); ++board)
            for (std::size_t from = 0; from < size(); ++from)
                while (can_receive(board, from)) receive(board, from);
    }
}

void Round::advance_board(std::size_t board, Milliseconds time, std::int64_t work_limit) {
    Game& game = seats_[board].game;
    while (game.time() < time && !game.ending() && work() <= work_limit) game.step_toward(time);
    send_news(board);
}

bool Round::apply(std::size_t board, const Step& step) {
    Game& game = seats_[board].game;
    if (game.ending()) return false;
    if (const auto* message = std::get_if<Receive>(&step)) {
        if (!can_receive(board, message->from)) return false;
        receive(board, message->from);
    }
    if (const auto* input = std::get_if<Input>(&step)) game.apply(*input);
    if (std::holds_alternative<Resign>(step)) game.resign();
    send_news(board);
    return true;
}

bool Round::can_receive(std::size_t board, std::size_t from) const {
    const Seat& seat = seats_[board];
    if (from >= size() || seat.game.ending()) return false;
    const std::vector<Message>& inbox = seat.links[from].inbox;
    return !inbox.empty() && inbox.front().time < seat.game.time();
}

std::optional<Verdict> Round::verdict() const {
    // A board that is still in ranks above those that are out, once its clock has passed theirs.
    const auto rank = [](const Seat& seat) { return std::pair{!seat.game.ending(), seat.game.time()}; };
    const auto best = std::ranges::max_element(seats_, {}, rank);
    Verdict verdict;
    for (const Seat& seat : seats_) {
        if (&seat == &*best) continue;
        if (!seat.game.ending()) return std::nullopt;
        verdict.time = std::max(verdict.time, seat.game.time());
    }
    if (best->game.time() > verdict.time) verdict.winner = static_cast<std::size_t>(best - seats_.begin());
    else if (!best->game.ending()) return std::nullopt;
    return verdict;
}

std::optional<std::size_t> Round::target(std::size_t board) const {
    const Seat& seat = seats_[board];
    for (std::size_t step = 1; step <= size(); ++step)
        if (const std::size_t other = (seat.last_target + step) % size(); !seat.links[other].out) return other;
    return std::nullopt;
}

Milliseconds Round::time() const {
    Milliseconds earliest_in = Milliseconds::max();
    Milliseconds latest{0};
    for (const Seat& seat : seats_) {
        if (!seat.game.ending()) earliest_in = std::min(earliest_in, seat.game.time());
        latest = std::max(latest, seat.game.time());
    }
    return std::min(earliest_in, latest);
}

std::int64_t Round::work() const {
    std::int64_t work = message_work_;
    for (const Seat& seat : seats_) work += seat.game.work();
    return work;
}

void Round::clear_events() {
    volleys_.clear();
    for (Seat& seat : seats_) {
        seat.game.clear_events();
        seat.events_read = 0;
    }
}

void Round::send_news(std::size_t board) {
    Seat& seat = seats_[board];
    for (const Event& event : seat.game.events().subspan(seat.events_read)) {
        if (event.is<GameOver>())
            for (std::size_t other = 0; other < size(); ++other)
                if (other != board) send(board, other, event.time, 0);

        const auto* attacked = event.as<Attacked>();
        if (attacked == nullptr) continue;
        const int lines = Attack::lines_in(attacked->sent);
        const std::optional<std::size_t> to = target(board);
        if (lines == 0 || !to) continue;
        seat.last_target = *to;
        volleys_.push_back({event.time, board, *to, lines});
        for (const int packet : attacked->sent)
            if (packet > 0) send(board, *to, event.time, packet);
    }
    seat.events_read = seat.game.events().size();
}

void Round::send(std::size_t from, std::size_t to, Milliseconds time, int lines) {
    Link& link = seats_[from].links[to];
    std::vector<Message>& inbox = seats_[to].links[from].inbox;
    message_work_ += std::ssize(inbox) * waiting_message_work;
    inbox.push_back({time, lines, link.received});
    if (link.unseen.size() == most_unseen) link.unseen.erase(link.unseen.begin());
    link.unseen.push_back({link.sent++, lines});
}

void Round::receive(std::size_t board, std::size_t from) {
    Link& link = seats_[board].links[from];
    const Message message = link.inbox.front();
    link.inbox.erase(link.inbox.begin());
    ++link.received;
    link.out = message.lines == 0;

    // The sender does the same with our packets, so both boards cancel the same lines.
    std::erase_if(link.unseen, [&](const Unseen& packet) { return packet.number < message.seen; });
    int lines = message.lines;
    for (Unseen& packet : link.unseen) {
        const int crossed = std::min(lines, packet.lines);
        packet.lines -= crossed;
        lines -= crossed;
    }
    if (lines > 0) seats_[board].game.receive_garbage(lines);
}

}  // namespace skewfall::rules
