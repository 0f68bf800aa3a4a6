#include <deque>

#include <skewfall/core/utf8.hpp>

#include <game/net/gate.hpp>
#include <game/net/names.hpp>

#include "net/players.hpp"
#include "net/simulated_network.hpp"

namespace skewfall::test {
namespace {

struct SimulatedLobby {
    SimulatedNetwork network{1};
    HostLobby host{network.host(), narrow_mode(), {.name = "Ann"}};
    std::deque<GuestLobby> guests;

    void run_for(Milliseconds time) {
        for (const Milliseconds end = network.now + time; network.now < end; network.now += 50ms) {
            host.update(network.now);
            for (GuestLobby& guest : guests) std::ignore = guest.update(network.now);
        }
    }

    GuestLobby& ask(Hello hello, std::string address = {}) {
        guests.emplace_back(network.guest(std::move(address)), std::move(hello));
        run_for(2s);
        return guests.back();
    }

    void admit_first() {
        host.admit(host.applicants().at(0).peer);
        run_for(1s);
    }
};

/// Asks `gate` from the address `from`. Empty if it does not answer.
std::optional<std::uint32_t> ask_for_cookie(Gate& gate, Ip from, Milliseconds now = 0ms) {
    const std::optional<std::string> answer = gate.answer(from, encode_query(1), now);
    return answer ? std::optional{decode_answer(*answer).value().cookie} : std::nullopt;
}

}  // namespace

TEST_CASE("a guest sees the lobby only once the host has admitted it") {
    SimulatedLobby lobby;
    const GuestLobby& guest = lobby.ask({.name = "Ann", .entrant = {.handicap = {.attack_percent = 900}}});
    lobby.run_for(30s);
    CHECK(guest.connected());
    CHECK_FALSE(guest.roster());
    lobby.host.set_handicap(0, {.garbage_rows = 3});
    lobby.host.set_handicap(0, {.garbage_rows = 300});
    lobby.admit_first();
    REQUIRE(guest.roster());
    CHECK((guest.roster()->members == std::vector<Member>{{"Ann", {.handicap = {.garbage_rows = 3}}}, {"Ann 2"}}));
    CHECK(lobby.network.advert.players == 2);

    lobby.guests.clear();
    lobby.run_for(1s);
    CHECK(lobby.host.members().size() == 1);
    CHECK(lobby.host.note() == "Ann 2 left");
}

TEST_CASE("one machine has one place among the applicants, and a refusal holds for a while") {
    SimulatedLobby lobby;
    const GuestLobby& first = lobby.ask({.name = "Eve"}, "10.0.0.9");
    lobby.ask({.name = "Eve again"}, "10.0.0.9");
    REQUIRE(lobby.host.applicants().size() == 1);
    lobby.guests.pop_back();
    lobby.host.refuse(lobby.host.applicants()[0].peer);
    CHECK(lobby.ask({.name = "Not Eve"}, "10.0.0.9").failure() == "The host did not let you in");
    CHECK(first.failure() == "The host did not let you in");
    CHECK(lobby.host.applicants().empty());
    lobby.run_for(30s);
    lobby.ask({.name = "Eve"}, "10.0.0.9");
    CHECK(lobby.host.applicants().size() == 1);
}

TEST_CASE("a full game, a match that begins and a host that closes each tell the guest") {
    SimulatedLobby lobby;
    for (int count = 0; count < 4; ++count) lobby.ask({.name = "Guest"});
    for (int count = 0; count < 3; ++count) lobby.admit_first();
    CHECK(lobby.guests[3].failure() == "The game is full");
    CHECK(lobby.ask({.name = "Late"}).failure() == "The game is full");
    CHECK(lobby.host.note() == "Late cannot join: the game is full");

    lobby.host.remove(1);
    GuestLobby& waiting = lobby.ask({.name = "Waiting"});
    CHECK(lobby.guests[0].failure() == "The host did not let you in");
    const auto match = lobby.host.start(1, lobby.network.now);
    CHECK(lobby.network.advert.playing);
    lobby.network.now += 1s;
    CHECK_FALSE(waiting.update(lobby.network.now));
    CHECK(waiting.failure() == "The match has already begun");

    SimulatedNetwork network{1};
    GuestLobby guest{network.guest(), {}};
    network.host().reset();
    CHECK_FALSE(guest.update(network.now += 1s));
    CHECK_THAT(guest.failure(), ContainsSubstring("The host closed the game"));
}

TEST_CASE("another version is named on both sides") {
    SimulatedLobby lobby;
    const GuestLobby& guest = lobby.ask({.version = "9.9", .name = "Bob"});
    CHECK(lobby.host.note() == "Bob cannot join: they have Skewfall 9.9, and you have " + own_version());
    CHECK_THAT(guest.failure(), ContainsSubstring("The host has Skewfall " + own_version()));
    CHECK(decode(encode(Hello{.version = "9.9"}) + "fields to come"));
}

TEST_CASE("a caller that says nothing, or nonsense, is dropped") {
    SimulatedLobby lobby;
    const std::unique_ptr<Transport> caller = lobby.network.guest();
    const std::string says = GENERATE(std::string{}, std::string{"\x7F"}, encode(NextRound{}));
    for (int second = 0; second < 12; ++second) {
        caller->send(1, says);
        lobby.run_for(1s);
    }
    CHECK(lobby.network.link(1).closed);
    CHECK(lobby.host.applicants().empty());
}

TEST_CASE("a guest takes only a match that can be played, with its text made safe") {
    Start start{{narrow_mode(), {{}, {}}, 5, rules::Delivery::on_receipt}, {"\x1B[2JAnn", "Bob"}, 1};
    start.setup.mode.name = "A\nB";
    const auto taken = std::get<Start>(decode(encode(start)).value());
    CHECK(taken.names[0] == "[2JAnn");
    CHECK(taken.setup.mode.name == printable("A\nB"));
    CHECK(taken.setup.seed == 5);

    SECTION("no figures") { start.setup.mode.figures.clear(); }
    SECTION("a huge board") { start.setup.mode.columns = 500; }
    SECTION("one clock") { start.setup.delivery = rules::Delivery::at_once; }
    SECTION("a name too few") { start.names.pop_back(); }
    SECTION("the host's board") { start.board = 0; }
    SECTION("no such board") { start.board = 2; }
    CHECK_FALSE(decode(encode(start)));
}

TEST_CASE("a name stays short, visible text") {
    CHECK(clean_name("  Zoë   Ødegård ") == "Zoë Ødegård");
    CHECK(clean_name(std::string{"a\0\x1B\x7F\r\n\tb", 8}) == "ab");
    CHECK(clean_name("a\xC2\x9B\xFF\xED\xA0\x80z\xC3") == "az");
    std::string hidden = " ";
    for (const char32_t code : {0x202EU, 0x2066U, 0x200BU, 0x2028U, 0xFEFFU}) append_utf8(hidden, code);
    CHECK(clean_name(hidden) == "Player");
    CHECK(clean_name(std::string(5000, 'W')) == std::string(longest_name, 'W'));
}

TEST_CASE("an address is a host and perhaps a port") {
    CHECK(parse_destination(" den-pc.local ")->host == "den-pc.local");
    CHECK(parse_destination("10.1.2.3")->port == default_port);
    CHECK(parse_destination("10.1.2.3:4000")->port == 4000);
    CHECK(ip_text(parse_ip("10.1.2.255").value()) == "10.1.2.255");
    for (const char* bad : {"", ":80", "a:", "a:0", "a:65536", "a:8x", "::1", "1.2.3", "1.2.3.256", "a b", "\x1B",
                            "0.0.0.0", "255.255.255.255", "224.0.0.1"}) {
        CAPTURE(bad);
        CHECK_FALSE(parse_destination(bad));
    }
}

TEST_CASE("a host's answers are no larger than the queries, and few") {
    std::string longest;
    for (int count = 0; count < 100; ++count) append_utf8(longest, U'\U0001F600');
    Gate gate;
    const std::string query = encode_query(UINT64_MAX);
    CHECK_FALSE(gate.answer(loopback_ip, query, 0ms));
    gate.advertise({longest, longest, longest, 4});
    const std::string answer = gate.answer(loopback_ip, query, 0ms).value();
    CHECK(answer.size() <= query.size());
    CHECK(decode_answer(answer).value().nonce == UINT64_MAX);
    CHECK_FALSE(gate.answer(loopback_ip, answer, 0ms));
    CHECK_FALSE(gate.answer(loopback_ip, query.substr(0, 100), 0ms));
    int answers = 0;
    for (Milliseconds now{0}; now < 10s; ++now) answers += gate.answer(loopback_ip, query, now) ? 1 : 0;
    CHECK(answers <= 130);
}

TEST_CASE("connecting takes the cookie of one's own address, and an open lobby") {
    Gate gate;
    gate.advertise({});
    const std::uint32_t cookie = ask_for_cookie(gate, loopback_ip).value();
    CHECK(gate.may_connect(loopback_ip, cookie, 0ms));
    CHECK_FALSE(gate.may_connect(loopback_ip + 1, cookie, 0ms));
    CHECK_FALSE(gate.may_connect(loopback_ip, cookie + 1, 0ms));
    gate.advertise({.playing = true});
    CHECK_FALSE(gate.may_connect(loopback_ip, cookie, 0ms));
}

TEST_CASE("an address that floods is held to its limits, and no other address pays for it") {
    Gate gate;
    gate.advertise({});
    const std::uint32_t flood_cookie = ask_for_cookie(gate, loopback_ip).value();
    int flood_answers = 1;
    int flood_connections = 0;
    int guests = 0;
    for (Ip guest = loopback_ip + 1; guest <= loopback_ip + 5000; ++guest) {
        flood_answers += ask_for_cookie(gate, loopback_ip) ? 1 : 0;
        flood_connections += gate.may_connect(loopback_ip, flood_cookie, 0ms) ? 1 : 0;
        const std::optional<std::uint32_t> cookie = ask_for_cookie(gate, guest);
        guests += cookie && gate.may_connect(guest, *cookie, 0ms) ? 1 : 0;
    }
    CHECK(guests == 5000);
    CHECK(flood_answers == 30);
    CHECK(flood_connections == 12);
    CHECK(ask_for_cookie(gate, loopback_ip, 1s));
    CHECK(gate.may_connect(loopback_ip, flood_cookie, 1s));
}

TEST_CASE("a guest gets in however many addresses have used up their limits") {
    Gate gate;
    gate.advertise({});
    for (Ip other = loopback_ip + 1; other <= loopback_ip + 2000; ++other) {
        const std::uint32_t cookie = ask_for_cookie(gate, other).value();
        while (ask_for_cookie(gate, other) || gate.may_connect(other, cookie, 0ms)) {
        }
    }
    const std::uint32_t cookie = ask_for_cookie(gate, loopback_ip).value();
    CHECK(gate.may_connect(loopback_ip, cookie, 0ms));
}

}  // namespace skewfall::test
