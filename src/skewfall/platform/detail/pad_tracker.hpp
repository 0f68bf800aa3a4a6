#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>

#include <skewfall/platform/detail/event_queue.hpp>

namespace skewfall::detail {

/// The state of one pad at one moment, after its mapping.
struct PadReading {
    using Stick = Pad::Stick;

    std::bitset<static_cast<std::size_t>(PadButton::left) + 1> buttons;  ///< By PadButton.
    std::array<float, 2> triggers{};                                     ///< Left and right, from 0 to 1.
    std::array<Stick, 2> sticks{};
};

/// Turns readings of every pad into presses and releases. It posts them for each pad, and for all pads as one.
class PadTracker {
public:
    static constexpr std::size_t slots = pad_slots;

    /// Posts what has changed, releases first. `readings` has one entry a slot, empty where no pad is connected.
    void update(std::span<const std::optional<PadReading>, slots> readings, EventQueue& queue);

private:
    using Buttons = std::bitset<pad_button_count>;

    struct Filter {
        Buttons held;
        Buttons blocked;  ///< Each Up that was part of a diagonal and has not been released since.

        void follow(const PadReading& reading);
        void filter_four_ways(PadButton up, const std::array<float, 4>& push);
    };

    std::array<Filter, slots> pads_;
    Buttons posted_;
    int count_ = 0;
};

}  // namespace skewfall::detail
