#include <algorithm>
#include <array>

#include <game/app/screens/result_screen.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

TEST_CASE("the same timed keys give the same game at any frame rate") {
    constexpr std::array keys{Key::left, Key::right, Key::j, Key::down, Key::space, Key::up, Key::z, Key::a, Key::c};
    rules::Random random{3};
    std::array<bool, keys.size()> down{};
    std::vector<TimedEvent> events;
    for (Milliseconds time{1}; time < 8s; time += Milliseconds{random.below(90)}) {
        const std::size_t index = random.below(keys.size());
        down[index] = !down[index];
        events.push_back({time, KeyChanged{keys[index], down[index]}});
    }
    const auto play = [&](Milliseconds frame_time) {
        test::RunningApp running;
        auto next = events.begin();
        for (Milliseconds time = frame_time; time <= 8400ms; time += frame_time) {
            const auto end = std::ranges::upper_bound(events, time, {}, &TimedEvent::time);
            running.frame_at(time, {std::exchange(next, end), end});
        }
        return std::tuple{running.game().board(), running.game().tally(), running.game().piece()};
    };
    const auto smooth = play(7ms);
    CHECK(std::get<rules::Tally>(smooth).pieces > 5);
    CHECK(play(30ms) == smooth);
    CHECK(play(700ms) == smooth);
}

TEST_CASE("two keys on one action each act, and hold it until both are up") {
    test::RunningApp running;
    running.press(Key::left);
    running.press(Key::j);
    running.release(Key::left);
    CHECK(running.game().is_down(rules::Action::left));
    running.release(Key::j);
    CHECK_FALSE(running.game().is_down(rules::Action::left));

    running.press(Key::up);
    running.press(Key::x);
    CHECK(running.game().piece().value().orientation == rules::Orientation::reverse);
}

TEST_CASE("a pause stops the clock and lets go of every key") {
    test::RunningApp running;
    running.wait(400ms);
    running.press(Key::right);
    const rules::Piece piece = running.game().piece().value();
    SECTION("by its key") { running.tap(Key::escape); }
    SECTION("by losing the focus") { running.send(FocusChanged{false}); }

    running.release(Key::right);
    running.tap(Key::space);
    running.wait(1min);
    CHECK(running.game().time() == 400ms);

    running.tap(Key::escape);
    running.wait(game::Countdown::beats * game::Countdown::quick_beat + 500ms);
    CHECK(running.game().time() == 900ms);
    CHECK(running.game().piece() == piece);
    running.tap(Key::right);
    CHECK(running.game().piece().value().position.x == piece.position.x + 1);
}

TEST_CASE("coming back to the window leaves the game paused, unless the focus only flickered") {
    test::RunningApp running;
    const Milliseconds away = GENERATE(2ms, 2000ms);
    running.send(FocusChanged{false});
    running.wait(away);
    running.send(FocusChanged{true});
    CHECK(running.session().paused() == (away == 2000ms));
}

TEST_CASE("the pause menu works by arrows and Enter") {
    test::RunningApp running;
    running.tap(Key::escape);
    CHECK_FALSE(running.tap(Key::enter).quit);
    running.wait(game::Countdown::beats * game::Countdown::quick_beat);
    CHECK_FALSE(running.session().paused());

    running.tap(Key::escape);
    running.tap(Key::up);
    CHECK(running.tap(Key::enter).quit);
}

TEST_CASE("a player who is still dropping pieces does not skip the result") {
    test::RunningApp running;
    for (int drop = 0; drop < 40; ++drop) {
        running.tap(Key::space);
        running.wait(100ms);
    }
    CHECK(running.game().ending());
    CHECK(running.top<game::ResultScreen>() != nullptr);
}

TEST_CASE("the window's keys work on every screen") {
    test::RunningApp running;
    if (GENERATE(false, true)) running.tap(Key::escape);
    running.tap(Key::f11);
    CHECK(running.app.context().settings.full_screen);
    CHECK(running.tap(Key::f12).screenshot);
    CHECK(running.tap(Key::q).quit);
}
