#include <functional>
#include <numeric>

#include "net/players.hpp"
#include "net/simulated_network.hpp"

namespace skewfall::test {
namespace {

constexpr Milliseconds frame_time{20};

/// A match on a simulated network, from its first countdown.
struct SimulatedMatch {
    SimulatedNetwork network;
    std::vector<Machine> machines;
    /// By board: the machine's own time, given the true time. With nothing, it has no frame then.
    std::vector<std::function<std::optional<Milliseconds>(Milliseconds)>> clocks;

    explicit SimulatedMatch(std::size_t players, int seed = 1, const rules::Mode& mode = narrow_mode())
        : network{seed}, machines(players), clocks(players, [](Milliseconds now) { return now; }) {
        HostLobby host{network.host(), mode, {.name = "Ann"}};
        std::vector<GuestLobby> guests;
        guests.reserve(players);
        for (std::size_t board = 1; board < players; ++board) {
            guests.emplace_back(network.guest(), Hello{.name = std::array{"Bob", "Cat", "Dan"}[board - 1]});
            for (; host.members().size() == board; network.now += frame_time) {
                for (GuestLobby& guest : guests) REQUIRE_FALSE(guest.update(network.now));
                host.update(network.now);
                for (const Applicant& applicant : host.applicants()) host.admit(applicant.peer);
            }
        }
        machines[0].match = host.start(static_cast<rules::Seed>(seed), network.now);
        network.now += 700ms;
        for (std::size_t board = 1; board < players; ++board) {
            machines[board].match = guests[board - 1].update(network.now);
            machines[board].dice = Dice{(seed * 10) + static_cast<int>(board)};
            REQUIRE(machines[board].match);
        }
    }

    void frame() {
        network.now += frame_time;
        for (std::size_t board = 0; board < machines.size(); ++board)
            if (const auto now = clocks[board](network.now); now && machines[board].match) machines[board].frame(*now);
    }

    void run_for(Milliseconds time) {
        for (const Milliseconds end = network.now + time; network.now < end;) frame();
    }

    void run_until(const std::function<bool()>& done) {
        for (const Milliseconds end = network.now + 200s; !done() && network.now < end;) frame();
        REQUIRE(done());
    }

    void finish() {
        run_until([this] {
            return std::ranges::all_of(machines, [](const Machine& each) { return !each.match || each.match->over(); });
        });
    }

    /// Until a second into the second round.
    void play_a_round() {
        run_until([this] { return machines[0].standing().rounds == 1; });
        run_for(LiveMatch::knock_out_time + LiveMatch::countdown + 1s);
    }

    void set_tapping(bool tapping) {
        for (Machine& machine : machines) machine.tapping = tapping;
    }

    void stall(std::size_t board, Milliseconds time) {
        clocks[board] = [until = network.now + time](Milliseconds now) {
            return now < until ? std::nullopt : std::optional{now};
        };
    }

    [[nodiscard]] std::vector<std::size_t> all_but(std::optional<std::size_t> left_out = {}) const {
        std::vector<std::size_t> boards(machines.size());
        std::iota(boards.begin(), boards.end(), 0);
        std::erase(boards, left_out);
        return boards;
    }
};

/// For `SimulatedNetwork::Link`.
std::function<void(std::string&)> changing_progress(std::function<void(Progress&)> change) {
    return [change = std::move(change)](std::string& bytes) {
        std::optional<Message> message = decode(bytes);
        if (!message || !std::holds_alternative<Progress>(*message)) return;
        change(std::get<Progress>(*message));
        bytes = encode(*message);
    };
}

/// Makes a board that presses no key send no `Receive`, with the hashes to match.
std::function<void(std::string&)> ignoring_garbage(const MatchReplay& replay) {
    return changing_progress([round = next_round(replay.setup, replay.standing)](Progress& progress) mutable {
        progress.steps.clear();
        round.advance_board(progress.board, progress.time);
        progress.hash = hash_of(round.game(progress.board));
    });
}

}  // namespace

TEST_CASE("every machine ends a lagging match with the same replay") {
    const std::size_t players = GENERATE(2U, 3U, 4U);
    const int seed = GENERATE(1, 3);
    CAPTURE(players, seed);
    SimulatedMatch match{players, seed};
    match.finish();
    check_agree(match.machines, match.all_but());
    const rules::Standing& standing = match.machines[0].standing();
    REQUIRE(standing.winner);
    CHECK(standing.players[*standing.winner].wins == 2);
    CHECK(std::ranges::any_of(standing.players, [](const rules::Totals& totals) { return totals.received > 0; }));
    for (const Machine& machine : match.machines) CHECK(machine.news == "");
}

TEST_CASE("a key acts at once, however late the other boards are") {
    SimulatedMatch match{2};
    match.set_tapping(false);
    match.network.link(1).cut = true;
    match.run_for(6s);
    for (const Machine& machine : match.machines) {
        machine.tap(rules::Action::hard_drop, match.network.now);
        CHECK(machine.match->recorder().round().game(machine.match->own_board()).tally().pieces == 1);
    }
    CHECK(match.machines[0].match->status() == "Waiting for Bob");
    CHECK_FALSE(match.machines[0].match->set_paused(true, match.network.now));
}

TEST_CASE("another board catches up after a stall, without a jump") {
    SimulatedMatch match{2};
    match.set_tapping(false);
    match.run_for(4s);
    match.stall(1, 3s);
    const rules::Round& round = match.machines[0].match->recorder().round();
    Milliseconds longest_step{0};
    for (int frame = 0; frame < 300; ++frame) {
        const Milliseconds before = round.game(1).time();
        match.frame();
        longest_step = std::max(longest_step, round.game(1).time() - before);
    }
    CHECK(longest_step < 300ms);
    CHECK(round.game(0).time() - round.game(1).time() < 700ms + 900ms);  // The guest began 700 ms later.
}

TEST_CASE("a match survives slow frames and a stall of some seconds") {
    const std::size_t board = GENERATE(0U, 1U);
    SimulatedMatch match{3};
    match.clocks[2] = [](Milliseconds now) { return now % 500 == 0ms ? std::optional{now} : std::nullopt; };
    match.run_for(3s);
    match.stall(board, 7s);
    match.finish();
    check_agree(match.machines, match.all_but());
    CHECK(match.machines[0].standing().winner);
    for (const Machine& machine : match.machines) CHECK(machine.news == "");
}

TEST_CASE("when the host vanishes or stalls, every machine keeps the finished rounds") {
    const std::size_t players = GENERATE(2U, 3U, 4U);
    const bool stalls = GENERATE(false, true);
    CAPTURE(players, stalls);
    SimulatedMatch match{players};
    match.play_a_round();
    if (stalls) match.stall(0, 20s);
    for (std::size_t guest = 1; guest < players && !stalls; ++guest) {
        match.network.link(guest).cut = true;
        match.run_for(100ms);
    }
    match.finish();
    check_agree(match.machines, match.all_but());
    CHECK(match.machines[1].standing().rounds == 1);
    CHECK_FALSE(match.machines[1].standing().winner);
    CHECK(match.machines[1].news == "The connection to Ann was lost. The match is broken off\n");
}

TEST_CASE("when a guest vanishes or stalls, the others agree, and play on if they are two") {
    const std::size_t players = GENERATE(2U, 3U, 4U);
    const bool stalls = GENERATE(false, true);
    CAPTURE(players, stalls);
    SimulatedMatch match{players};
    match.play_a_round();
    if (stalls) match.stall(1, 20s);
    else match.network.link(1).cut = true;
    match.finish();
    check_agree(match.machines, match.all_but(players == 2 ? std::nullopt : std::optional<std::size_t>{1}));
    CHECK_THAT(match.machines[0].news, ContainsSubstring("The connection to Bob was lost"));
    CHECK(match.machines[0].standing().winner.has_value() == (players > 2));
    CHECK(match.machines[0].standing().players[1].resigned == (players > 2));
    CHECK((match.machines[1].replay().rounds == std::vector{match.machines[0].replay().rounds.front()}));
}

TEST_CASE("a player who leaves loses at once, with the same replay as the winner") {
    const std::size_t leaver = GENERATE(0U, 1U);
    const int moment = GENERATE(0, 1, 2);
    CAPTURE(leaver, moment);
    SimulatedMatch match{2};
    if (moment == 1) match.play_a_round();
    if (moment == 2) match.run_until([&] { return match.machines[1].standing().rounds == 1; });
    match.machines[leaver].match->leave(match.network.now);
    CHECK(match.machines[leaver].match->over());
    CHECK(match.machines[leaver].standing().winner == 1 - leaver);
    match.finish();
    check_agree(match.machines, match.all_but());
    CHECK(match.machines[1 - leaver].news == (leaver == 0 ? "Ann left\n" : "Bob left\n"));
}

TEST_CASE("guests may leave one by one, at any moment") {
    const int seed = GENERATE(range(1, 7));
    CAPTURE(seed);
    SimulatedMatch match{4, seed, narrow_mode(9)};
    for (std::size_t guest = 1; guest < 4; ++guest) {
        match.run_for(1s + (seed * 700ms));
        match.machines[guest].match->leave(match.network.now);
    }
    match.finish();
    CHECK(match.machines[0].standing().winner == 0U);
    check_agree(match.machines, {0});
}

TEST_CASE("a host who leaves two guests breaks the match off for all") {
    SimulatedMatch match{3};
    match.play_a_round();
    match.machines[0].match->leave(match.network.now);
    match.finish();
    check_agree(match.machines, match.all_but());
    CHECK(match.machines[2].news == "Ann left. The match is broken off\n");
}

TEST_CASE("a guest whose game does not keep time forfeits, and all agree") {
    const std::size_t players = GENERATE(2U, 3U);
    const std::string fault = GENERATE("no time", "slow", "fast");
    CAPTURE(players, fault);
    SimulatedMatch match{players};
    match.set_tapping(false);
    const Milliseconds start = match.network.now;
    if (fault == "no time") match.network.link(1).on_way_to_host = [](std::string& bytes) { bytes.clear(); };
    if (fault == "slow") match.clocks[1] = [start](Milliseconds now) { return start + ((now - start) / 3); };
    if (fault == "fast") match.clocks[1] = [start](Milliseconds now) { return start + ((now - start) * 3); };
    match.run_until([&] { return match.machines[1].match->over(); });
    match.set_tapping(true);
    match.finish();
    check_agree(match.machines, match.all_but(players == 2 ? std::nullopt : std::optional<std::size_t>{1}));
    CHECK_THAT(match.machines[0].news, ContainsSubstring("Bob's game did not keep time"));
    CHECK(match.machines[0].standing().players[1].resigned);
}

TEST_CASE("a host that sends no time, or never ends a round, does not hold its guest") {
    const bool sends_time = GENERATE(false, true);
    SimulatedMatch match{2};
    match.set_tapping(sends_time);
    match.network.link(1).on_way_to_guest = [sends_time](std::string& bytes) {
        const std::optional<Message> message = decode(bytes);
        const auto* progress = std::get_if<Progress>(message ? &*message : nullptr);
        if (!sends_time || progress == nullptr || progress->round > 0) bytes.clear();
    };
    match.finish();
    CHECK(match.machines[1].news != "");
    CHECK_FALSE(match.machines[1].standing().winner);
    if (!sends_time) check_agree(match.machines, match.all_but());
}

TEST_CASE("a player who never takes garbage in is found out") {
    const std::size_t cheat = GENERATE(0U, 1U);
    rules::Mode mode = narrow_mode();
    mode.figures.resize(1);  // Each piece is a line.
    SimulatedMatch match{2, 1, mode};
    match.set_tapping(false);
    SimulatedNetwork::Link& link = match.network.link(1);
    (cheat == 0 ? link.on_way_to_guest : link.on_way_to_host) = ignoring_garbage(match.machines[0].replay());
    match.run_for(3s);
    match.machines[1 - cheat].tap(rules::Action::hard_drop, match.network.now);
    match.finish();
    CHECK_THAT(match.machines[1 - cheat].news, ContainsSubstring("game did not take its garbage"));
    CHECK(match.machines[1 - cheat].standing().winner == match.machines[cheat].standing().winner);
    CHECK(match.machines[0].standing().winner.has_value() == (cheat == 1));
}

TEST_CASE("a board that goes out of step is reported on both sides") {
    const bool at_host = GENERATE(false, true);
    SimulatedMatch match{2};
    match.play_a_round();
    SimulatedNetwork::Link& link = match.network.link(1);
    (at_host ? link.on_way_to_host : link.on_way_to_guest) =
        changing_progress([](Progress& progress) { progress.steps.clear(); });
    match.finish();
    check_agree(match.machines, match.all_but());
    for (const Machine& machine : match.machines) CHECK_THAT(machine.news, ContainsSubstring("out of step"));
}

TEST_CASE("a guest cannot speak for the host or for another board") {
    const auto forged = GENERATE(encode(RoundOver{}), encode(NextRound{}), encode(Progress{.board = 2}),
                                 encode(Progress{.round = 7, .board = 1}), encode(Hello{}), std::string{"\x7F"});
    SimulatedMatch match{3};
    match.run_for(3s);
    match.network.link(1).on_way_to_host = [forged](std::string& bytes) { bytes = forged; };
    match.finish();
    check_agree(match.machines, match.all_but(1));
    CHECK(match.machines[2].news == "Bob's game sent something invalid\n");
}

TEST_CASE("a mode that takes too much work is broken off") {
    rules::Mode mode{.name = "Heavy", .columns = 90, .rows = 50, .hidden_rows = 50, .match = rules::MatchRules{}};
    mode.figures.resize(1);
    mode.figures[0].blocks.clear();
    for (int cell = 0; cell < 1600; ++cell) mode.figures[0].blocks.push_back({cell % 40, cell / 40});
    SimulatedMatch match{2, 1, mode};
    match.set_tapping(false);
    match.finish();
    check_agree(match.machines, match.all_but());
    for (const Machine& machine : match.machines) CHECK_THAT(machine.news, ContainsSubstring("too much work"));
}

TEST_CASE("a player who presses keys faster than the limit loses presses, and not the match") {
    SimulatedMatch match{2};
    match.set_tapping(false);
    match.run_for(3s);
    for (int count = 0; count < 2000; ++count) match.machines[1].tap(rules::Action::left, match.network.now);
    match.run_for(2s);
    CHECK_FALSE(match.machines[0].match->over());
    CHECK(match.machines[0].match->recorder().steps(1).size() > 100);
}

TEST_CASE("a rematch begins once all who remain have asked") {
    SimulatedMatch match{3, 1, narrow_mode(1)};
    match.finish();
    const MatchReplay first = match.machines[1].replay();
    match.machines[1].match->ask_for_rematch(match.network.now);
    match.run_for(2s);
    CHECK(match.machines[0].match->status() == "Bob asked for a rematch");
    CHECK(match.machines[1].match->status() == "Waiting for Ann and Cat");

    match.machines[0].match->ask_for_rematch(match.network.now);
    match.machines[2].match.reset();
    match.run_until([&] { return !match.machines[1].match->over(); });
    match.finish();
    check_agree(match.machines, {0, 1});
    CHECK(match.machines[1].replay().setup.seed != first.setup.seed);
    CHECK(match.machines[1].replay().file_name != first.file_name);

    match.machines[0].match.reset();
    match.run_for(1s);
    match.machines[1].match->ask_for_rematch(match.network.now);
    match.frame();
    CHECK_THAT(match.machines[1].news, ContainsSubstring("Ann left, so there can be no rematch"));
}

}  // namespace skewfall::test
