#pragma once

#include <cstdint>
#include <vector>

namespace skewfall::rules {

enum class Spin : std::uint8_t { none, mini, full };

struct Clear {
    int lines = 0;
    Spin spin = Spin::none;
    int combo = 0;              ///< How many locks in a row cleared lines just before this one; 0 with no lines.
    bool back_to_back = false;  ///< A quad or a spin that clears lines, with no easier clear since the last one.
    bool perfect = false;       ///< It leaves the board empty.

    bool operator==(const Clear&) const = default;
};

/// Points. All but the drops are multiplied by the level. Tables are by lines cleared, from 0, and not empty.
struct Scoring {
    std::vector<int> lines{0, 100, 300, 500, 800};
    std::vector<int> mini_spin{100, 200, 400};
    std::vector<int> spin{400, 800, 1200, 1600};
    int extra_line = 400;                                      ///< For each line past the end of those tables.
    std::vector<int> perfect_clear{0, 800, 1200, 1800, 2000};  ///< Added. The last entry serves for more lines.
    int back_to_back_perfect_clear = 3200;                     ///< Instead, for a back-to-back quad.
    int back_to_back_percent = 150;
    int combo = 50;                     ///< Times `Clear::combo`.
    int soft_drop = 1;                  ///< Per row.
    int hard_drop = 2;                  ///< Per row.
    bool level_after_clear = false;     ///< A clear that raises the level is multiplied by the new one.
    bool soft_drop_until_lock = false;  ///< A soft drop scores only if it is still held as the piece locks.

    bool operator==(const Scoring&) const = default;
};

/// Whether a clear starts or continues a back-to-back chain.
[[nodiscard]] bool is_difficult(const Clear& clear);

[[nodiscard]] std::int64_t points_for(const Clear& clear, const Scoring& scoring, int level);

}  // namespace skewfall::rules
