#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include <game/net/guest_lobby.hpp>
#include <game/net/host_lobby.hpp>
#include <game/replay/bytes.hpp>

namespace skewfall::test {

/// One connection, whose arrivals are those put in `inbox`.
struct ScriptedTransport final : game::net::Transport {
    std::vector<game::net::Arrival>& inbox;

    explicit ScriptedTransport(std::vector<game::net::Arrival>& arrivals) : inbox{arrivals} {
        inbox.push_back({game::net::Arrival::Kind::connected, 1});
    }

    std::vector<game::net::Arrival> take_arrivals() override { return std::exchange(inbox, {}); }
    void send(game::net::PeerId /*peer*/, std::string /*bytes*/) override {}
    void close(game::net::PeerId /*peer*/) override {}
    void advertise(game::net::Advert /*advert*/) override {}
};

/// The bytes are messages, each after a byte for a wait in hundredths of a second and two for its size. A guest gets
/// them all from its host, and a host gets them all from a guest in a match. Each is also read as a datagram.
inline bool read_network(std::string_view bytes) {
    using namespace game::net;
    constexpr Milliseconds longest_script{40'000};
    Milliseconds now{0};
    std::vector<Arrival> to_guest;
    std::vector<Arrival> to_host;
    GuestLobby guest_lobby{std::make_unique<ScriptedTransport>(to_guest), {}};
    HostLobby host_lobby{std::make_unique<ScriptedTransport>(to_host), {.match = rules::MatchRules{}}, {}};
    to_host.push_back({Arrival::Kind::message, 1, encode(Hello{})});
    host_lobby.update(now);
    host_lobby.admit(1);
    const std::unique_ptr<NetworkMatch> host = host_lobby.start(1, now);
    std::unique_ptr<NetworkMatch> guest;

    bool valid = true;
    try {
        for (game::ByteReader in{bytes}; !in.at_end() && now < longest_script;) {
            now += Milliseconds{10 * in.fixed(1)};
            const std::string_view message = in.raw(in.fixed(2));
            valid = (decode(message) || decode_answer(message) || decode_query(message)) && valid;
            for (auto* inbox : {&to_guest, &to_host})
                inbox->push_back({Arrival::Kind::message, 1, std::string{message}});
            if (!guest) guest = guest_lobby.update(now);
            for (NetworkMatch* match : {host.get(), guest.get()}) {
                if (match == nullptr) continue;
                match->advance(now);
                match->clear_events();
                if (match->over()) match->ask_for_rematch(now);
            }
        }
    } catch (const game::ByteReader::Malformed&) {
        return false;
    }
    if (guest) guest->leave(now);
    host->leave(now);
    return valid;
}

}  // namespace skewfall::test
