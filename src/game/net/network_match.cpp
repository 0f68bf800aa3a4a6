#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <game/net/network_match.hpp>

namespace skewfall::game::net {
namespace {

constexpr Milliseconds report_interval{30};
/// Keeps a report far below the largest message.
constexpr std::size_t most_unreported_steps = 256;

/// Another board may be shown this far behind its known steps, which absorbs jitter.
constexpr Milliseconds jitter_buffer{200};
/// Any more than that is made up in about this time.
constexpr Milliseconds catch_up_time{300};
constexpr Milliseconds noticeable_lag{2000};

std::vector<MatchPlayer> players_of(const Start& start) {
    std::vector<MatchPlayer> players;
    players.reserve(start.names.size());
    for (const std::string& name : start.names)
        players.push_back({.name = name, .remote = players.size() != start.board});
    return players;
}

std::string gone_text(std::string_view name, Cause cause) {
    switch (cause) {
        case Cause::left: return fmt::format("{} left", name);
        case Cause::wrong_clock: return fmt::format("{}'s game did not keep time", name);
        case Cause::ignored_garbage: return fmt::format("{}'s game did not take its garbage", name);
        case Cause::bad_message: return fmt::format("{}'s game sent something invalid", name);
        case Cause::out_of_step: return fmt::format("{}'s game went out of step with another", name);
        case Cause::overworked: return "The mode takes too much work to play over a network";
        case Cause::lost: break;
    }
    return fmt::format("The connection to {} was lost", name);
}

}  // namespace

NetworkMatch::NetworkMatch(Connections connections, std::vector<std::optional<PeerId>> peers, const Start& start,
                           Milliseconds now, std::uint64_t mode_file_id)
    : connections_{std::move(connections)},
      peers_{std::move(peers)},
      own_board_{start.board},
      shown_{start.setup, players_of(start), mode_file_id},
      log_{start.setup, shown_.replay().standing, leniency()},
      now_{now},
      last_advance_{now},
      round_start_{now + countdown} {
    peers_.resize(start.names.size());
}

void NetworkMatch::advance(Milliseconds now) {
    now_ = now;
    const Milliseconds elapsed = now - std::exchange(last_advance_, now);
    before_messages(elapsed);
    take_arrivals();
    play_own_board();
    if (stage_ == Stage::round) {
        show_other_boards(elapsed);
        for (std::size_t from = 0; from < size(); ++from)
            while (shown_.round().can_receive(own_board_, from)) shown_.apply(own_board_, rules::Receive{from});
        const rules::Game& game = shown_.round().game(own_board_);
        if (game.ending() || game.time() - log_.round().game(own_board_).time() >= report_interval) report_own_board();
    }
    supervise();
}

void NetworkMatch::apply(std::size_t board, rules::Input input, Milliseconds now) {
    now_ = now;
    if (board != own_board_ || round_time(now) < Milliseconds{0}) return;
    play_own_board();
    const rules::Game& game = shown_.round().game(board);
    if (stage_ != Stage::round || game.is_down(input.action) == input.pressed) return;
    // There is always room to release every key.
    if (input.pressed && own_inputs_ + 2 * std::ssize(rules::actions) > inputs_allowed(game.time())) return;
    if (!input.pressed || !is_shift(input.action)) input.held = {};
    if (shown_.apply(board, input)) ++own_inputs_;
    if (shown_.steps(board).size() - log_.steps(board).size() >= most_unreported_steps) report_own_board();
}

void NetworkMatch::leave(Milliseconds now) {
    now_ = now;
    if (stage_ == Stage::round) report_own_board();
    if (can_go_on()) announce_gone(own_board_, Cause::left, log_.round().time());
}

void NetworkMatch::ask_for_rematch(Milliseconds /*now*/) {
    if (!over()) return;
    if (!can_go_on()) {
        news_.push_back(ending_ + ", so there can be no rematch");
    } else if (note_wish(own_board_)) {
        send(RematchWish{own_board_});
    }
}

std::string NetworkMatch::status() const {
    if (!can_go_on()) return ending_;
    Boards awaited;
    for (std::size_t board = 0; board < size(); ++board)
        awaited[board] =
            board != own_board_ && !gone_[board] && (over() ? !wishes_[board] : lag(board) > noticeable_lag);
    if (over() && !wishes_[own_board_]) return wishes_.any() ? names_of(wishes_) + " asked for a rematch" : "";
    return awaited.any() ? "Waiting for " + names_of(awaited) : "";
}

std::vector<std::string> NetworkMatch::take_news() { return std::exchange(news_, {}); }

void NetworkMatch::send(const Message& message, std::optional<std::size_t> except) {
    for (std::size_t board = 0; board < size(); ++board)
        if (peers_[board] && board != except) connections_.send(*peers_[board], message);
}

void NetworkMatch::announce_gone(std::size_t board, Cause cause, Milliseconds time) {
    time = std::min(time, log_.round().time());
    send(Gone{board, cause, round_number_, time});
    remove_player(board, cause, time);
}

void NetworkMatch::remove_player(std::size_t board, Cause cause, std::optional<Milliseconds> time) {
    if (!can_go_on() || gone_[board]) return;
    gone_.set(board);
    wishes_.reset(board);
    for (std::size_t other = 0; other < size(); ++other)
        if (peers_[other] && (other == board || !can_go_on())) connections_.close(*std::exchange(peers_[other], {}));

    std::string news = gone_text(shown_.replay().players[board].name, cause);
    if (!can_go_on()) ending_ = news;
    if (!can_go_on() && !over()) {
        if (time && forfeits(cause) && size() - gone_.count() < rules::fewest_boards) end_by_resignation(*time);
        else news += board == own_board_ && board != 0 ? ". The match is over for you" : ". The match is broken off";
        stage_ = Stage::over;
    }
    if (board != own_board_ || cause != Cause::left) news_.push_back(std::move(news));
}

void NetworkMatch::end_round() {
    show_everything();
    add_round(log_.record());
    round_end_ = now_;
    ++round_number_;
}

void NetworkMatch::begin_round() {
    if (over()) {
        const MatchReplay& last = shown_.replay();
        rules::MatchSetup setup = last.setup;
        setup.seed = rules::Random{setup.seed}.next();
        const MatchRecorder rematch{std::move(setup), last.players, last.mode_file_id};
        shown_ = rematch;  // A copy, since a move would free the games that are on screen.
        log_ = RoundLog{rematch.replay().setup, rematch.replay().standing, leniency()};
        wishes_.reset();
    } else {
        shown_.begin_round();
    }
    stage_ = Stage::round;
    round_start_ = now_ + countdown;
    own_inputs_ = 0;
}

bool NetworkMatch::note_wish(std::size_t board) {
    if (wishes_[board]) return false;
    wishes_.set(board);
    return true;
}

bool NetworkMatch::is_responding(std::size_t board) const {
    return peers_[board] && connections_.is_responding(*peers_[board], now_);
}

Milliseconds NetworkMatch::lag(std::size_t board) const {
    const rules::Game& game = log_.round().game(board);
    return stage_ != Stage::round || game.ending() ? Milliseconds{0} : round_time(now_) - game.time();
}

bool NetworkMatch::can_go_on() const {
    return !gone_[0] && !gone_[own_board_] && size() - gone_.count() >= rules::fewest_boards;
}

bool NetworkMatch::all_want_rematch() const { return over() && can_go_on() && (wishes_ | gone_).count() == size(); }

void NetworkMatch::take_arrivals() {
    connections_.poll(now_);
    while (const std::optional<Arrival> arrival = connections_.next()) {
        const auto board = static_cast<std::size_t>(std::ranges::find(peers_, arrival->peer) - peers_.begin());
        if (board == size()) {
            // It connected just as the match began.
            if (arrival->kind == Arrival::Kind::connected) connections_.send(arrival->peer, Refused{Refusal::begun});
            connections_.close(arrival->peer);
        } else if (arrival->kind == Arrival::Kind::message) {
            take(board, decode(arrival->bytes));
        } else {
            // Once the match is over, closing the connection is how a player leaves.
            if (over()) announce_gone(board, Cause::left, {});
            else lose(board);
        }
    }
}

void NetworkMatch::lose(std::size_t board) {
    announce_gone(board, Cause::lost, {});
    // If no guest responds, it is the host that is cut off. It must count no round that its guests never hear of.
    for (std::size_t other = 0; other < size(); ++other)
        if (is_responding(other)) return;
    for (std::size_t other = 0; other < size(); ++other)
        if (peers_[other]) announce_gone(other, Cause::lost, {});
}

void NetworkMatch::play_own_board() {
    if (stage_ != Stage::round) return;
    const rules::Game& game = shown_.round().game(own_board_);
    const Milliseconds time = std::max(round_time(now_), game.time());
    shown_.advance_board(own_board_, time, shown_.round().work() - game.work() + 2 * work_allowed(time));
    if (game.work() > 2 * work_allowed(time)) announce_gone(own_board_, Cause::overworked, {});
}

void NetworkMatch::report_own_board() {
    const rules::Game& game = shown_.round().game(own_board_);
    const std::span fresh = shown_.steps(own_board_).subspan(log_.steps(own_board_).size());
    if (fresh.empty() && game.time() == log_.round().game(own_board_).time()) return;
    const std::optional<Cause> fault =
        log_.add({round_number_, own_board_, game.time(), {fresh.begin(), fresh.end()}, hash_of(game)});
    if (fault) announce_gone(own_board_, *fault, log_.round().time());
    else send_progress(own_board_);
}

void NetworkMatch::show_other_boards(Milliseconds elapsed) {
    for (std::size_t board = 0; board < size(); ++board) {
        if (board == own_board_) continue;
        const Milliseconds steady = shown_.round().game(board).time() + elapsed;
        const Milliseconds known = log_.round().game(board).time();
        const Milliseconds excess = std::max(known - steady - jitter_buffer, Milliseconds{0});
        const Milliseconds extra = excess * std::min(elapsed, catch_up_time).count() / catch_up_time.count();
        show_until(board, std::min(steady + extra, known));
    }
}

/// It stops early at an attack that has not been shown leaving its sender.
void NetworkMatch::show_until(std::size_t board, Milliseconds time) {
    for (const RecordedStep& step : log_.steps(board).subspan(shown_.steps(board).size())) {
        if (step.time > time) break;
        shown_.advance_board(board, step.time);
        if (!shown_.apply(board, step.step)) return;
    }
    shown_.advance_board(board, time);
}

void NetworkMatch::show_everything() {
    for (bool moved = true; moved;) {
        moved = false;
        for (std::size_t board = 0; board < size(); ++board) {
            if (board == own_board_) continue;
            const auto place = [&] { return std::pair{shown_.steps(board).size(), shown_.round().game(board).time()}; };
            const auto before = place();
            show_until(board, log_.round().game(board).time());
            moved = moved || place() != before;
        }
    }
}

void NetworkMatch::end_by_resignation(Milliseconds time) {
    if (stage_ == Stage::round) show_everything();
    for (std::size_t board = 0; board < size(); ++board)
        if (gone_[board]) shown_.apply(board, rules::Resign{});
    add_round(log_.record_with_resignations(gone_, time));
    // Someone who had already lost that round resigns in the next.
    if (!over()) add_round(log_.record_with_resignations(gone_, {}));
}

void NetworkMatch::add_round(RecordedRound record) {
    shown_.add_round(std::move(record));
    const MatchReplay& replay = shown_.replay();
    stage_ = replay.standing.over ? Stage::over : Stage::between_rounds;
    if (!over()) log_ = RoundLog{replay.setup, replay.standing, leniency()};
}

std::string NetworkMatch::names_of(Boards boards) const {
    std::string names;
    for (std::size_t board = 0; board < size(); ++board)
        if (boards[board]) names.append(names.empty() ? "" : " and ").append(shown_.replay().players[board].name);
    return names;
}

}  // namespace skewfall::game::net
