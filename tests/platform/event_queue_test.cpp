#include <thread>

#include <skewfall/platform/detail/event_queue.hpp>
#include <skewfall/platform/detail/pacer.hpp>

#include "support/catch.hpp"

namespace skewfall::detail {
namespace {

std::vector<WindowEvent> taken_from(EventQueue& queue) {
    std::vector<WindowEvent> events;
    for (const TimedEvent& timed : queue.take_frame().events) events.push_back(timed.event);
    return events;
}

}  // namespace

TEST_CASE("presses and releases of a key alternate") {
    EventQueue queue{{8, 8}};
    for (const bool pressed : {false, true, true, false, false}) queue.post(KeyChanged{Key::a, pressed});
    CHECK(taken_from(queue) == std::vector<WindowEvent>{KeyChanged{Key::a, true}, KeyChanged{Key::a, false}});
    CHECK(taken_from(queue).empty());
}

TEST_CASE("all that is held is released before the focus is lost, and only once") {
    EventQueue queue{{8, 8}};
    queue.post(KeyChanged{Key::left, true});
    queue.post(ButtonChanged{PointerButton::right, true, {1, 2}});
    queue.post(PointerMoved{{3, 4}});
    CHECK(taken_from(queue).size() == 3);

    queue.post(FocusChanged{false});
    queue.post(KeyChanged{Key::left, false});
    CHECK(taken_from(queue) == std::vector<WindowEvent>{KeyChanged{Key::left, false},
                                                        ButtonChanged{PointerButton::right, false, {3, 4}},
                                                        FocusChanged{false}});
}

TEST_CASE("a minimised window keeps its last size") {
    EventQueue queue{{8, 8}};
    queue.set_state({.minimised = true});
    queue.post(Resized{{0, 0}});
    const Frame frame = queue.take_frame();
    CHECK(frame.minimised);
    CHECK(frame.size == PixelSize{8, 8});
    CHECK(frame.events.empty());
}

TEST_CASE("events from another thread all arrive, in order, stamped between the frames round them") {
    constexpr int count = 50'000;
    EventQueue queue{{8, 8}};
    queue.restart_clock();
    std::thread poster{[&] {
        for (int index = 0; index < count; ++index) queue.post(TextTyped{static_cast<char32_t>(index)});
    }};

    char32_t next = 0;
    Milliseconds latest{0};
    bool in_order = true;
    while (next < count) {
        const Frame frame = queue.take_frame();
        for (const auto& [time, event] : frame.events) {
            if (time < latest || time > frame.time) in_order = false;
            if (const auto* text = std::get_if<TextTyped>(&event); text != nullptr && text->character != next++)
                in_order = false;
            latest = time;
        }
        latest = frame.time;
    }
    poster.join();
    CHECK(in_order);
}

TEST_CASE("a gap in the process's running is a loss of focus at its start, but a slow frame is not") {
    using namespace std::chrono_literals;
    Nanoseconds uptime = 5h;
    EventQueue queue{{8, 8}, RunClock{[&uptime] { return uptime; }}};
    queue.restart_clock();
    queue.post(KeyChanged{Key::left, true});
    for (int tick = 0; tick < 100; ++tick) {
        uptime += 100ms;
        queue.tick();
    }
    CHECK(taken_from(queue) == std::vector<WindowEvent>{KeyChanged{Key::left, true}});

    uptime += 8h;
    if (GENERATE(false, true)) queue.tick();  // Either thread may be the first to run again.
    const Frame frame = queue.take_frame();
    CHECK(frame.time == 10250ms);
    CHECK(std::vector(frame.events.begin(), frame.events.end()) ==
          std::vector<TimedEvent>{
              {10s, KeyChanged{Key::left, false}}, {10s, FocusChanged{false}}, {10250ms, FocusChanged{true}}});
}

TEST_CASE("an event or a wake-up ends a wait") {
    EventQueue queue{{8, 8}};
    const bool by_event = GENERATE(false, true);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{2};
    std::thread other{[&] { by_event ? queue.post(CloseRequested{}) : queue.wake(); }};
    queue.wait_until(deadline);
    other.join();
    CHECK(std::chrono::steady_clock::now() < deadline);
}

TEST_CASE("the pacer keeps its rate through late wake-ups, and does not hurry after a stall") {
    using namespace std::chrono_literals;
    const Pacer::Clock::time_point start;
    Pacer pacer{start};
    CHECK(pacer.next(start + 2ms, 10ms) == start + 10ms);
    CHECK(pacer.next(start + 17ms, 10ms) == start + 20ms);
    CHECK(pacer.next(start + 500ms, 10ms) == start + 500ms);
    CHECK(pacer.next(start + 501ms, 10ms) == start + 510ms);
}

}  // namespace skewfall::detail
