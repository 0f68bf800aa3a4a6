#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>

#include <game/net/host_lobby.hpp>
#include <game/net/host_match.hpp>
#include <game/net/names.hpp>

namespace skewfall::game::net {
namespace {

constexpr Milliseconds refusal_time{30'000};

}  // namespace

HostLobby::HostLobby(std::unique_ptr<Transport> transport, rules::Mode mode, Member host)
    : connections_{std::move(transport)}, mode_{with_safe_text(std::move(mode))} {
    host.name = clean_name(host.name);
    members_.push_back(std::move(host));
    announce();
}

void HostLobby::update(Milliseconds now) {
    now_ = now;
    connections_.poll(now);
    while (const std::optional<Arrival> arrival = connections_.next()) take(*arrival);
    const auto is_mute = [now](const auto& entry) {
        return !entry.second.member && now - entry.second.since > silence_limit;
    };
    if (const auto mute = std::ranges::find_if(callers_, is_mute); mute != callers_.end()) forget(mute->first);
}

std::vector<Applicant> HostLobby::applicants() const {
    std::vector<Applicant> listed;
    for (const auto& [peer, caller] : callers_)
        if (caller.member && std::ranges::count(listed, caller.address, &Applicant::address) == 0)
            listed.push_back({peer, caller.address, *caller.member});
    return listed;
}

void HostLobby::admit(PeerId peer) {
    const auto found = callers_.find(peer);
    if (found == callers_.end() || !found->second.member) return;
    Member member = *found->second.member;
    member.name = unused_name(member.name);
    callers_.erase(found);
    members_.push_back(std::move(member));
    peers_.emplace_back(peer);
    note_.clear();
    if (members_.size() == rules::most_boards) turn_away_callers(Refusal::full);
    announce();
}

void HostLobby::refuse(PeerId peer) {
    const auto found = callers_.find(peer);
    if (found == callers_.end()) return;
    refused_[found->second.address] = now_;
    turn_away(peer, Refusal::by_host);
}

void HostLobby::rename_host(std::string_view name) {
    const std::string before = std::exchange(members_.front().name, {});
    members_.front().name = unused_name(clean_name(name));
    if (members_.front().name != before) announce();
}

void HostLobby::remove(std::size_t board) {
    if (board >= peers_.size() || !peers_[board]) return;
    turn_away(*peers_[board], Refusal::by_host);
    note_.clear();
}

void HostLobby::set_handicap(std::size_t board, rules::Handicap handicap) {
    if (board >= members_.size() || find_fault(handicap, mode_)) return;
    members_[board].entrant.handicap = handicap;
    announce();
}

std::unique_ptr<NetworkMatch> HostLobby::start(rules::Seed seed, Milliseconds now, std::uint64_t mode_file_id) {
    Advert closed = advert();
    closed.playing = true;
    connections_.advertise(std::move(closed));
    turn_away_callers(Refusal::begun);

    Start start{.setup = {.mode = mode_, .seed = seed, .delivery = rules::Delivery::on_receipt}};
    for (const Member& member : members_) {
        start.setup.entrants.push_back(member.entrant);
        start.names.push_back(member.name);
    }
    for (start.board = 1; start.board < peers_.size(); ++start.board) connections_.send(*peers_[start.board], start);
    start.board = 0;
    return std::make_unique<HostMatch>(std::move(connections_), peers_, start, now, mode_file_id);
}

void HostLobby::take(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::connected) {
        callers_[arrival.peer] = {.address = arrival.bytes, .since = now_};
        return;
    }
    // Before the match, a guest has nothing to say but one Hello.
    const auto caller = callers_.find(arrival.peer);
    const bool expected = arrival.kind == Arrival::Kind::message && caller != callers_.end() && !caller->second.member;
    const std::optional<Message> message = expected ? decode(arrival.bytes) : std::nullopt;
    if (const auto* hello = std::get_if<Hello>(message ? &*message : nullptr))
        greet(arrival.peer, caller->second, *hello);
    else forget(arrival.peer);
}

void HostLobby::greet(PeerId peer, Caller& caller, const Hello& hello) {
    const auto refused = refused_.find(caller.address);
    if (refused != refused_.end() && now_ - refused->second < refusal_time) {
        turn_away(peer, Refusal::by_host);
    } else if (hello.version != own_version()) {
        note_ = fmt::format("{} cannot join: they have Skewfall {}, and you have {}", hello.name, hello.version,
                            own_version());
        turn_away(peer, Refusal::other_version);
    } else if (members_.size() == rules::most_boards) {
        note_ = hello.name + " cannot join: the game is full";
        turn_away(peer, Refusal::full);
    } else {
        caller.member = {hello.name, hello.entrant};
    }
}

void HostLobby::turn_away(PeerId peer, Refusal why) {
    connections_.send(peer, Refused{why});
    forget(peer);
}

void HostLobby::turn_away_callers(Refusal why) {
    while (!callers_.empty()) turn_away(callers_.begin()->first, why);
}

void HostLobby::forget(PeerId peer) {
    connections_.close(peer);
    callers_.erase(peer);
    const auto guest = std::ranges::find(peers_, peer);
    if (guest == peers_.end()) return;
    const auto member = members_.begin() + (guest - peers_.begin());
    note_ = member->name + " left";
    members_.erase(member);
    peers_.erase(guest);
    announce();
}

void HostLobby::announce() {
    connections_.advertise(advert());
    for (std::size_t board = 1; board < peers_.size(); ++board)
        connections_.send(*peers_[board], Roster{mode_.name, members_, board});
}

Advert HostLobby::advert() const {
    return {.host_name = members_.front().name, .mode_name = mode_.name, .players = static_cast<int>(members_.size())};
}

std::string HostLobby::unused_name(const std::string& wanted) const {
    std::string_view cut = wanted;
    for (std::size_t length = 0; length + 2 < longest_name && !cut.empty(); ++length) take_code_point(cut);
    std::string name = wanted;
    for (int number = 2; std::ranges::count(members_, name, &Member::name) > 0; ++number)
        name = clean_name(fmt::format("{} {}", wanted.substr(0, wanted.size() - cut.size()), number));
    return name;
}

}  // namespace skewfall::game::net
