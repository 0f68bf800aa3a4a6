#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <thread>

#include <sys/socket.h>

#include <game/app/screens/match/match_screen.hpp>
#include <game/app/screens/match/match_setup_screen.hpp>
#include <game/app/screens/network/guest_screen.hpp>
#include <game/app/screens/network/host_screen.hpp>
#include <game/app/screens/network/join_screen.hpp>
#include <game/app/screens/network/text_dialog.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

namespace skewfall::test {
namespace {

int open_network_sockets() {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{"/proc/self/fd"}) {
        int domain = 0;
        socklen_t size = sizeof domain;
        getsockopt(std::stoi(entry.path().filename()), SOL_SOCKET, SO_DOMAIN, &domain, &size);
        count += domain == AF_INET || domain == AF_INET6 ? 1 : 0;
    }
    return count;
}

/// At the set-up of a match. An App is confined to loopback unless it is told otherwise.
struct NetworkPlayer : RunningApp {
    NetworkPlayer() {
        app.context().network.port = 0;
        open<game::MatchSetupScreen>(std::make_shared<game::GameFile>(file_of({.match = rules::MatchRules{}})));
    }

    void taps(std::initializer_list<Key> keys) {
        for (const Key key : keys) tap(key);
    }

    void enter(std::string_view text) {
        for (const char letter : text) send(TextTyped{static_cast<char32_t>(letter)});
        tap(Key::enter);
    }

    [[nodiscard]] const game::MatchReplay& replay() { return top<game::MatchScreen>()->match().recorder().replay(); }
};

/// Runs both games until `done`, while their sockets' threads work.
void run_both(NetworkPlayer& first, NetworkPlayer& second, const std::function<bool()>& done) {
    for (int frame = 0; frame < 20'000 && !done(); ++frame) {
        std::this_thread::sleep_for(Milliseconds{2});
        first.wait(Milliseconds{1});
        second.wait(Milliseconds{1});
    }
    REQUIRE(done());
}

}  // namespace

TEST_CASE("two players meet through the screens, and have sockets only while they host or join") {
    const int before = open_network_sockets();
    NetworkPlayer host;
    NetworkPlayer guest;
    guest.taps({Key::up, Key::enter});
    REQUIRE(guest.top<game::JoinScreen>() != nullptr);
    guest.taps({Key::down, Key::enter});
    guest.enter("Bob\x1B the very long-named");
    CHECK(guest.app.context().settings.player_name == "Bob the very lon");
    guest.taps({Key::up, Key::enter});
    guest.enter("1.2.3");
    CHECK(guest.top<game::TextDialog>() != nullptr);
    guest.taps({Key::escape, Key::enter});
    CHECK(open_network_sockets() == before);

    host.taps({Key::up, Key::up, Key::enter});
    REQUIRE(host.top<game::HostScreen>() != nullptr);
    CHECK(open_network_sockets() == before + 1);
    host.tap(Key::enter);  // A match cannot start without a guest.
    REQUIRE(host.top<game::HostScreen>() != nullptr);

    guest.enter("127.0.0.1:" + std::to_string(host.top<game::HostScreen>()->port()));
    REQUIRE(guest.top<game::GuestScreen>() != nullptr);
    run_both(host, guest, [&] { return host.top<game::HostScreen>()->applicants().size() == 1; });
    host.taps({Key::down, Key::enter, Key::enter});
    run_both(host, guest, [&] { return guest.top<game::MatchScreen>() != nullptr; });
    CHECK(guest.replay().players[1].name == "Bob the very lon");
    CHECK(guest.replay().players[0].name == "Player");
    CHECK((guest.replay().setup == host.replay().setup));

    guest.open<game::JoinScreen>();
    run_both(host, guest, [&] { return host.replay().standing.winner == 0U; });
    host.open<game::JoinScreen>();
    CHECK(open_network_sockets() == before);
}

}  // namespace skewfall::test
