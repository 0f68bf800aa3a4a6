#include <skewfall/platform/detail/pad_tracker.hpp>

#include "support/catch.hpp"

namespace skewfall::detail {
namespace {

using Events = std::vector<WindowEvent>;

/// The main thread's side of the pads, with made-up readings.
struct PadRig {
    EventQueue queue{{8, 8}};
    PadTracker tracker;
    Frame frame;
    Events of_single_pads;
    std::array<std::optional<PadReading>, PadTracker::slots> readings;

    PadRig() { read({}); }

    Events read(const std::optional<PadReading>& reading, std::size_t slot = 0) {
        readings[slot] = reading;
        tracker.update(readings, queue);
        Events events;
        frame = queue.take_frame();
        for (const TimedEvent& timed : frame.events)
            (std::holds_alternative<OnePadChanged>(timed.event) ? of_single_pads : events).push_back(timed.event);
        return events;
    }

    Events hold(std::initializer_list<PadButton> buttons, std::size_t slot = 0) {
        PadReading reading;
        for (const PadButton button : buttons) reading.buttons.set(static_cast<std::size_t>(button));
        return read(reading, slot);
    }

    Events push(float x, float y) { return read(PadReading{.sticks = {{{x, y}, {}}}}); }
    Events pull(float travel) { return read(PadReading{.triggers = {0, travel}}); }
};

}  // namespace

TEST_CASE("a pad has the same buttons whenever and wherever it is plugged in, and lets go when it is pulled out") {
    PadRig rig;
    const std::size_t slot = GENERATE(0U, 3U, 15U);
    for (int time = 0; time < 2; ++time) {
        CHECK(rig.hold({}, slot) == Events{PadPlugged{true}});
        CHECK(rig.hold({PadButton::a, PadButton::left}, slot) ==
              Events{PadChanged{PadButton::a, true}, PadChanged{PadButton::left, true}});
        CHECK(rig.read(std::nullopt, slot) ==
              Events{PadChanged{PadButton::a, false}, PadChanged{PadButton::left, false}, PadPlugged{false}});
    }
}

TEST_CASE("a button is down while either of two pads holds it") {
    PadRig rig;
    rig.hold({}, 1);
    rig.hold({PadButton::x}, 0);
    CHECK(rig.hold({PadButton::x}, 1).empty());
    CHECK(rig.hold({}, 0).empty());
    CHECK(rig.hold({}, 1) == Events{PadChanged{PadButton::x, false}});
}

TEST_CASE("a frame tells each pad from the others, and what is held, until the focus goes") {
    PadRig rig;
    rig.hold({PadButton::x}, 2);
    rig.hold({PadButton::x}, 5);
    rig.queue.post(KeyChanged{Key::q, true});
    rig.queue.post(ButtonChanged{PointerButton::right, true, {3, 4}});
    rig.read(PadReading{.triggers = {0, 0.25f}, .sticks = {{{0.125f, 0}, {}}}}, 2);
    CHECK(rig.of_single_pads == Events{OnePadChanged{2, PadButton::x, true}, OnePadChanged{5, PadButton::x, true},
                                       OnePadChanged{2, PadButton::x, false}});
    REQUIRE(rig.frame.pads.size() == 2);
    CHECK(rig.frame.pads[0].sticks[0].x == 0.125f);
    CHECK(rig.frame.pads[0].triggers[1] == 0.25f);
    CHECK_FALSE(rig.frame.pads[0].held(PadButton::x));
    CHECK(rig.frame.pads[1].held(PadButton::x));
    CHECK(rig.frame.held(Key::q));
    CHECK(rig.frame.held(PointerButton::right));
    CHECK(rig.frame.pointer == PixelPoint{3, 4});

    rig.queue.post(FocusChanged{false});
    rig.read(rig.readings[2], 2);
    CHECK(rig.of_single_pads.back() == WindowEvent{OnePadChanged{5, PadButton::x, false}});
    CHECK(rig.frame.pads[0].sticks[0].x == 0);
    CHECK(rig.frame.pads[1].buttons.none());
    CHECK(rig.frame.keys.none());
}

TEST_CASE("a D-pad diagonal never presses up") {
    PadRig rig;
    rig.hold({});
    SECTION("rolling on to it and off again") {
        CHECK(rig.hold({PadButton::left}) == Events{PadChanged{PadButton::left, true}});
        CHECK(rig.hold({PadButton::left, PadButton::up}).empty());
    }
    SECTION("landing on it") {
        CHECK(rig.hold({PadButton::left, PadButton::up}) == Events{PadChanged{PadButton::left, true}});
    }
    CHECK(rig.hold({PadButton::up}) == Events{PadChanged{PadButton::left, false}});
    CHECK(rig.hold({}).empty());
    CHECK(rig.hold({PadButton::up}) == Events{PadChanged{PadButton::up, true}});
    CHECK(rig.hold({PadButton::up, PadButton::right}).empty());
    CHECK(rig.hold({PadButton::right}) == Events{PadChanged{PadButton::up, false}, PadChanged{PadButton::right, true}});
}

TEST_CASE("a stick or a trigger that trembles at its threshold presses once") {
    PadRig rig;
    rig.hold({});
    CHECK(rig.push(0.3f, -0.2f).empty());
    CHECK(rig.push(0.6f, 0) == Events{PadChanged{PadButton::left_stick_right, true}});
    for (const float x : {0.5f, 0.6f, 0.4f, 0.7f}) CHECK(rig.push(x, 0).empty());
    CHECK(rig.push(0.7f, -0.7f).empty());
    CHECK(rig.push(0.1f, 0) == Events{PadChanged{PadButton::left_stick_right, false}});
    CHECK(rig.push(0.2f, -0.9f) == Events{PadChanged{PadButton::left_stick_up, true}});
    rig.push(0, 0);

    CHECK(rig.pull(0.6f) == Events{PadChanged{PadButton::right_trigger, true}});
    for (const float travel : {0.5f, 0.6f, 0.4f}) CHECK(rig.pull(travel).empty());
    CHECK(rig.pull(0.2f) == Events{PadChanged{PadButton::right_trigger, false}});
}

TEST_CASE("a pad lets go when the focus is lost, and is not heard until it is back") {
    PadRig rig;
    rig.hold({PadButton::down});
    rig.queue.post(FocusChanged{false});
    CHECK(rig.hold({PadButton::down, PadButton::a}) == Events{PadChanged{PadButton::down, false}, FocusChanged{false}});
    rig.queue.post(FocusChanged{true});
    CHECK(rig.hold({PadButton::a}) == Events{FocusChanged{true}});
    CHECK(rig.hold({PadButton::b}) == Events{PadChanged{PadButton::b, true}});
}

}  // namespace skewfall::detail
