#include <algorithm>
#include <utility>

#include <skewfall/platform/detail/pad_tracker.hpp>

namespace skewfall::detail {
namespace {

// Hysteresis, so that a stick that rests near one threshold does not chatter.
constexpr float press_travel = 0.55f;
constexpr float release_travel = 0.35f;

/// How far each direction is pushed, from 0 to 1: up, right, down and left, as in PadButton.
using Compass = std::array<float, 4>;
constexpr std::size_t compass_up = 0;
constexpr std::size_t compass_right = 1;
constexpr std::size_t compass_down = 2;
constexpr std::size_t compass_left = 3;

constexpr std::size_t bit_of(PadButton button) { return static_cast<std::size_t>(button); }

bool past_threshold(float travel, bool held) { return travel > (held ? release_travel : press_travel); }

/// A held direction stays held while it is pushed, even if another is pushed further.
std::optional<std::size_t> one_way(const Compass& push, std::optional<std::size_t> held) {
    if (held && past_threshold(push[*held], true)) return held;
    for (const std::size_t way : {compass_left, compass_right, compass_down, compass_up})
        if (past_threshold(push[way], false) && push[way] == std::ranges::max(push)) return way;
    return std::nullopt;
}

Compass compass_of(PadReading::Stick stick) {
    return {std::max(-stick.y, 0.0f), std::max(stick.x, 0.0f), std::max(stick.y, 0.0f), std::max(-stick.x, 0.0f)};
}

}  // namespace

// Up is usually a hard drop, which cannot be taken back. So Up never starts on a diagonal, or on leaving one.
void PadTracker::Filter::filter_four_ways(PadButton up, const Compass& push) {
    const std::size_t first = bit_of(up);
    std::optional<std::size_t> before;
    for (std::size_t way = 0; way < push.size(); ++way)
        if (held[first + way]) before = way;

    const bool diagonal = past_threshold(std::max(push[compass_left], push[compass_right]), true);
    blocked[first] = past_threshold(push[compass_up], true) && (blocked[first] || diagonal);
    Compass meant = push;
    if (blocked[first] && before != compass_up) meant[compass_up] = 0;

    const std::optional<std::size_t> now = one_way(meant, before);
    for (std::size_t way = 0; way < push.size(); ++way) held[first + way] = now == way;
}

void PadTracker::Filter::follow(const PadReading& reading) {
    for (std::size_t bit = 0; bit < bit_of(PadButton::up); ++bit) held[bit] = reading.buttons[bit];
    for (std::size_t side = 0; side < reading.triggers.size(); ++side) {
        const std::size_t bit = bit_of(PadButton::left_trigger) + side;
        held[bit] = past_threshold(reading.triggers[side], held[bit]);
    }
    Compass cross{};
    for (std::size_t way = 0; way < cross.size(); ++way)
        cross[way] = reading.buttons[bit_of(PadButton::up) + way] ? 1.0f : 0.0f;
    filter_four_ways(PadButton::up, cross);
    filter_four_ways(PadButton::left_stick_up, compass_of(reading.sticks[0]));
    filter_four_ways(PadButton::right_stick_up, compass_of(reading.sticks[1]));
}

void PadTracker::update(std::span<const std::optional<PadReading>, slots> readings, EventQueue& queue) {
    const auto post_changes = [&queue](Buttons before, Buttons now, auto event) {
        for (const bool pressed : {false, true}) {
            for (std::size_t bit = 0; bit < pad_button_count; ++bit) {
                event.button = static_cast<PadButton>(bit);
                event.pressed = pressed;
                if (before[bit] != now[bit] && now[bit] == pressed) queue.post(event);
            }
        }
    };
    Buttons any;
    std::array<Pad, slots> connected;
    int count = 0;
    for (int slot = 0; std::cmp_less(slot, slots); ++slot) {
        const std::optional<PadReading>& reading = readings[slot];
        const Buttons before = pads_[slot].held;
        pads_[slot].follow(reading.value_or(PadReading{}));
        post_changes(before, pads_[slot].held, OnePadChanged{slot});
        any |= pads_[slot].held;
        if (reading) connected[count++] = {.slot = slot, .sticks = reading->sticks, .triggers = reading->triggers};
    }
    post_changes(std::exchange(posted_, any), any, PadChanged{});
    queue.set_pads(std::span{connected}.first(count));
    if (const int before = std::exchange(count_, count); count != before) queue.post(PadPlugged{count > before});
}

}  // namespace skewfall::detail
