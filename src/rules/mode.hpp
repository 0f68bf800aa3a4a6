#pragma once

#include <optional>
#include <string>
#include <vector>

#include <rules/figure.hpp>
#include <rules/scoring.hpp>
#include <rules/tetrominoes.hpp>

namespace skewfall::rules {

/// The most columns, and the most rows with the hidden ones.
inline constexpr int max_board_side = 512;

/// The time a row at levels 1 to 19, from one second to twenty rows in a sixtieth of one.
[[nodiscard]] std::vector<Microseconds> standard_gravity();

/// What ends a game well: whichever comes first. With neither, it goes on until the board fills.
struct Goal {
    std::optional<int> lines;
    std::optional<Milliseconds> time;

    bool operator==(const Goal&) const = default;
};

/// Everything that decides how a game plays, but for the player's handling. The defaults are an endless Marathon.
struct Mode {
    std::string name;

    int columns = 10;
    int rows = 20;         ///< The visible ones.
    int hidden_rows = 20;  ///< Above them. Pieces spawn there.
    std::vector<Figure> figures = tetrominoes();

    int previews = 5;
    bool hold = true;
    bool ghost = true;  ///< Whether the player is shown where a piece will land.

    /// The time a row by level, from level 1. The last entry serves for higher levels. Zero is no gravity.
    std::vector<Microseconds> gravity = standard_gravity();
    int start_level = 1;
    int lines_per_level = 10;  ///< With 0, the level never rises.

    Milliseconds lock_delay{500};
    int lock_resets = 15;           ///< Moves that restart the delay. With 0, only reaching a lower row does.
    Milliseconds clear_pause{300};  ///< Full rows stay for this long before the rows above come down.

    Scoring scoring;
    Goal goal;

    bool operator==(const Mode&) const = default;
};

/// Why a figure cannot be played on the mode's board, in words for the mode's author; nothing if it can.
[[nodiscard]] std::optional<std::string> find_fault(const Figure& figure, const Mode& mode);

/// Why a mode cannot be played; nothing if it can.
[[nodiscard]] std::optional<std::string> find_fault(const Mode& mode);

}  // namespace skewfall::rules
