// These use real sockets and real time. All traffic stays on loopback, and broadcasts in a network namespace.

#include <cstring>
#include <deque>
#include <functional>
#include <thread>

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <game/net/enet_transport.hpp>
#include <game/net/game_search.hpp>

#include "net/lossy_relay.hpp"
#include "net/players.hpp"

namespace skewfall::test {
namespace {

Milliseconds real_time() {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Calls `frame` until it returns true, and says whether it did.
bool comes_true(const std::function<bool(Milliseconds)>& frame) {
    for (const Milliseconds end = real_time() + 90s; real_time() < end; std::this_thread::sleep_for(10ms))
        if (frame(real_time())) return true;
    return false;
}

std::unique_ptr<Transport> guest_of(Address host, JoinOptions options = {}) {
    return connect_to({ip_text(host.ip), host.port}, options).value();
}

std::string failure_of(std::unique_ptr<Transport> transport) {
    GuestLobby guest{std::move(transport), {}};
    CHECK(comes_true([&](Milliseconds now) { return guest.update(now) || !guest.failure().empty(); }));
    return guest.failure();
}

/// A request to connect, as ENet sends it, from a sender that does not go on with the handshake.
std::string connect_request(std::uint32_t cookie, int number) {
    std::string request(52, '\0');
    request.replace(0, 8, "\x8F\xFF\x00\x01\x82\xFF\x00\x01", 8);
    request[23] = 1;  // Channels.
    request[47] = static_cast<char>(number);
    for (unsigned byte = 0; byte < 4; ++byte) request[51 - byte] = static_cast<char>(cookie >> (8 * byte));
    return request;
}

/// Floods a host from an address of its own.
struct Stranger {
    Address host;
    UdpSocket socket{loopback_ip + 76};
    Dice dice{1};
    std::uint32_t cookie = 0;

    void flood() {
        while (const std::optional<Datagram> datagram = socket.receive())
            if (const std::optional<Answer> answer = decode_answer(datagram->bytes)) cookie = answer->cookie;
        for (int count = 0; count < 4; ++count) {
            socket.send(host, encode_query(1));
            socket.send(host, connect_request(cookie, dice.whole(0, 255)));
            std::string noise(dice.one_of({0U, 3U, 52U, 900U, 9000U}), static_cast<char>(dice.whole(0, 255)));
            socket.send(host, noise.replace(0, 2, {'\0', static_cast<char>(count)}));  // It names a peer's slot.
        }
    }
};

/// Each guest has a lossy relay, and a stranger floods the host throughout.
struct RealMatch {
    Listener listener = listen_at({loopback_ip, 0}).value();
    Stranger stranger{listener.address};
    std::deque<LossyRelay> relays;
    std::vector<Machine> machines;

    RealMatch(std::size_t players, const rules::Mode& mode) : machines(players) {
        HostLobby host{std::move(listener.transport), mode, {.name = "Ann"}};
        std::deque<GuestLobby> guests;
        REQUIRE(comes_true([&](Milliseconds now) {
            stranger.flood();
            if (guests.size() < host.members().size() && guests.size() + 1 < players) {
                relays.emplace_back(listener.address, static_cast<int>(guests.size()));
                guests.emplace_back(guest_of(relays.back().address(), {.patience = 60s}), Hello{.name = "Bob"});
            }
            for (GuestLobby& guest : guests) {
                std::ignore = guest.update(now);
                if (!guest.failure().empty()) FAIL(guest.failure());
            }
            host.update(now);
            for (const Applicant& applicant : host.applicants()) host.admit(applicant.peer);
            return host.members().size() == players;
        }));
        machines[0].match = host.start(1, real_time());
        play_until([&](Milliseconds now) {
            for (std::size_t board = 1; board < players; ++board) {
                if (!machines[board].match) machines[board].match = guests[board - 1].update(now);
                machines[board].dice = Dice{static_cast<int>(board)};
            }
            return std::ranges::all_of(machines, [](const Machine& each) { return each.match != nullptr; });
        });
    }

    void play_until(const std::function<bool(Milliseconds)>& done) {
        REQUIRE(comes_true([&](Milliseconds now) {
            stranger.flood();
            for (Machine& machine : machines)
                if (machine.match) machine.frame(now);
            return done(now);
        }));
    }

    void finish() {
        play_until([this](Milliseconds) {
            return std::ranges::all_of(machines, [](const Machine& each) { return each.match->over(); });
        });
    }
};

/// Moves the calling thread, and the threads that it starts, to a new network that has only loopback.
bool enter_own_network() {
    if (unshare(CLONE_NEWNET) != 0) return false;
    ifreq request{};
    std::strcpy(request.ifr_name, "lo");
    request.ifr_flags = IFF_UP;
    const int control = socket(AF_INET, SOCK_DGRAM, 0);
    const bool up = ioctl(control, SIOCSIFFLAGS, &request) == 0;
    close(control);
    return up;
}

}  // namespace

TEST_CASE("three machines agree through ENet with delay, jitter and loss, whatever a stranger sends", "[sockets]") {
    RealMatch match{3, narrow_mode(1)};
    CHECK(failure_of(guest_of(match.listener.address)) == "The match has already begun");
    match.finish();
    check_agree(match.machines, {0, 1, 2});
    CHECK(match.machines[0].standing().winner);
    for (const Machine& machine : match.machines) CHECK(machine.news == "");
}

TEST_CASE("two machines that lose each other through ENet agree", "[sockets]") {
    RealMatch match{2, narrow_mode(2, 6)};
    match.play_until([&](Milliseconds) { return match.machines[1].standing().rounds == 1; });
    match.relays[0].cut();
    match.finish();
    check_agree(match.machines, {0, 1});
    for (const Machine& machine : match.machines) CHECK_THAT(machine.news, ContainsSubstring("was lost"));
}

TEST_CASE("a message that is lost five times running does not cost its sender the connection", "[sockets]") {
    Listener listener = listen_at({loopback_ip, 0}).value();
    HostLobby host{std::move(listener.transport), narrow_mode(), {.name = "Ann"}};
    const LossyRelay relay{listener.address, 1, {.text = "Unlucky", .count = 5}};
    GuestLobby guest{guest_of(relay.address(), {.patience = 60s}), Hello{.name = "Unlucky"}};
    CHECK(comes_true([&](Milliseconds now) {
        std::ignore = guest.update(now);
        host.update(now);
        return !host.applicants().empty() || !guest.failure().empty();
    }));
    CHECK(guest.failure() == "");
}

TEST_CASE("a peer that sends too many messages is disconnected, and one too large never arrives", "[sockets]") {
    const Listener host = listen_at({loopback_ip, 0}).value();
    host.transport->advertise({});
    const std::unique_ptr<Transport> large = guest_of(host.address);
    const std::unique_ptr<Transport> many = guest_of(host.address);
    std::size_t messages = 0;
    const auto flood_is_cut_off = [&](Milliseconds) {
        for (const Arrival& arrival : large->take_arrivals())
            large->send(arrival.peer, std::string(largest_guest_message + 1, 'x'));
        for (const Arrival& arrival : many->take_arrivals())
            for (int count = 0; count < 5000; ++count) many->send(arrival.peer, "x");
        for (const Arrival& arrival : host.transport->take_arrivals()) {
            if (arrival.kind == Arrival::Kind::closed) return true;
            if (arrival.kind == Arrival::Kind::message) messages += arrival.bytes.size();
        }
        return false;
    };
    CHECK(comes_true(flood_is_cut_off));
    CHECK(messages >= 1000);
    CHECK(messages < 5000);
}

TEST_CASE("a port in use and a host that does not answer are explained", "[sockets]") {
    const UdpSocket mute{loopback_ip};
    CHECK_THAT(listen_at(mute.address()).error().message, ContainsSubstring("is in use"));
    CHECK_THAT(failure_of(guest_of(mute.address(), {.patience = 100ms})),
               ContainsSubstring("No answer from 127.0.0.1"));
    CHECK(decode_query(mute.receive().value().bytes));
}

TEST_CASE("a hosted game is reached by name, and listed for as long as it is hosted", "[sockets]") {
    bool isolated = false;
    std::vector<FoundGame> found;
    bool reached_by_name = false;
    bool forgotten = false;
    std::thread{[&] {
        isolated = enter_own_network();
        if (!isolated) return;
        std::optional<HostLobby> host{std::in_place, listen_at({}).value().transport, narrow_mode(), Member{"Ann"}};
        GameSearch search{default_port};
        if (comes_true([&](Milliseconds now) { return search.update(now); })) found = search.games();
        GuestLobby guest{connect_to({"localhost"}).value(), {}};
        reached_by_name = comes_true([&](Milliseconds now) { return guest.update(now) || guest.connected(); });
        host.reset();
        forgotten = comes_true([&](Milliseconds now) { return search.update(now + 1min) && search.games().empty(); });
    }}.join();
    if (!isolated) {
        WARN("Skipped: this user cannot make a network namespace, and nothing may be broadcast outside one");
        return;
    }
    REQUIRE(found.size() == 1);
    CHECK((found[0].advert == Advert{.host_name = "Ann", .mode_name = "Narrow"}));
    CHECK((found[0].address == Address{loopback_ip}));
    CHECK(reached_by_name);
    CHECK(forgotten);
}

}  // namespace skewfall::test
