#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <game/rules/units.hpp>

namespace skewfall::rules {

enum class Action : std::uint8_t {
    left,
    right,
    soft_drop,
    hard_drop,
    turn_clockwise,
    turn_anticlockwise,
    turn_half,
    hold,
    undo,  ///< Takes back the last piece, in a mode that allows it.
};

inline constexpr std::array actions{Action::left,      Action::right,          Action::soft_drop,
                                    Action::hard_drop, Action::turn_clockwise, Action::turn_anticlockwise,
                                    Action::turn_half, Action::hold,           Action::undo};

[[nodiscard]] constexpr bool is_shift(Action action) { return action == Action::left || action == Action::right; }

/// A press or a release. Pressing what is already down does nothing, so a keyboard's own repeats are harmless.
struct Input {
    Action action = Action::left;
    bool pressed = true;
    /// For a left or right press: how long the key was already held in the countdown. This counts towards DAS.
    Milliseconds held{0};

    bool operator==(const Input&) const = default;
};

/// How held keys act: the player's choice, not the mode's.
struct Handling {
    static constexpr int instant = 0;

    Milliseconds das{167};         ///< From a press until a shift begins to repeat.
    Milliseconds arr{33};          ///< Between repeats. With 0, the piece slides as far as it can.
    Milliseconds das_cut{0};       ///< Repeats wait this long after a turn or a spawn.
    int soft_drop_factor = 20;     ///< Times gravity, or `instant`: to the floor, without locking.
    Milliseconds drop_guard{120};  ///< After a piece locks by itself, the next ignores for this long a hard drop,
                                   ///< and a soft drop that was already held.

    bool operator==(const Handling&) const = default;
};

/// Why a game cannot be played with this handling; nothing if it can.
[[nodiscard]] std::optional<std::string> find_fault(const Handling& handling);

}  // namespace skewfall::rules
