#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <game/input/bindings.hpp>
#include <game/rules/round.hpp>

namespace skewfall::game {

enum class Occupant : std::uint8_t { nobody, person, bot };

/// One of the places at a match on this machine.
struct SeatSettings {
    /// The highest level that a file may name. The game takes one above its best as its best.
    static constexpr int most_level = 99;

    Occupant occupant = Occupant::nobody;
    int level = 0;  ///< A bot's. With 0, one that suits the player's pace.
    int pad = 0;    ///< A person's, counted from 1 among those that are connected. With 0, the keyboard.
    rules::Handicap handicap;

    // These apply when two or more people play.
    rules::Handling handling;
    bool srs_plus = false;
    bool half_turns = true;

    bool operator==(const SeatSettings&) const = default;
};

/// The last choices for a match on this machine. The first two seats are never empty.
struct VersusSettings {
    std::array<SeatSettings, rules::most_boards> seats{{{.occupant = Occupant::person}, {.occupant = Occupant::bot}}};
    int rounds_to_win = 0;  ///< With 0, the mode's.
    int attack_table = 0;   ///< Counted from 1 in `rules::attack_table_names`. With 0, the mode's.

    /// For two people at the keyboard: the left half, and the right.
    std::array<Bindings, 2> halves{left_half_bindings(), right_half_bindings()};
    std::array<Bindings, rules::most_boards> pads{one_pad_bindings(), one_pad_bindings(), one_pad_bindings(),
                                                  one_pad_bindings()};

    bool operator==(const VersusSettings&) const = default;
};

}  // namespace skewfall::game
