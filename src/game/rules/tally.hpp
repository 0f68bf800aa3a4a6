#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <game/rules/event.hpp>

namespace skewfall::rules {

/// What a lock that cleared lines is counted as. A perfect clear is counted under its lines too.
enum class ClearKind : std::uint8_t {
    one_line,
    two_lines,
    three_lines,
    quad,
    five_or_more,
    mini_spin,
    spin_single,
    spin_double,
    spin_triple,  ///< Or more.
    perfect,
};

inline constexpr std::array clear_kinds{ClearKind::one_line,    ClearKind::two_lines,    ClearKind::three_lines,
                                        ClearKind::quad,        ClearKind::five_or_more, ClearKind::mini_spin,
                                        ClearKind::spin_single, ClearKind::spin_double,  ClearKind::spin_triple,
                                        ClearKind::perfect};

/// For a table of results: "Singles", "Spin doubles".
[[nodiscard]] std::string_view name_of(ClearKind kind);

struct Tally {
    std::int64_t score = 0;
    int level = 1;
    int lines = 0;
    int pieces = 0;             ///< Locked so far.
    int streak = 0;             ///< How many of the latest locks in a row cleared lines.
    bool back_to_back = false;  ///< Whether the next difficult clear earns the bonus.
    int best_combo = 0;         ///< The highest `Clear::combo`.
    int garbage = 0;            ///< Those of `lines` that had garbage in them.
    int finesse_faults = 0;
    int chain = -1;  ///< Back-to-back clears in a row, as attack counts them: 0 after the first difficult clear.
    int best_chain = 0;
    std::int64_t attack = 0;    ///< Lines, before cancelling. A game that is played alone counts them too.
    std::int64_t sent = 0;      ///< Those of `attack` that cancelled nothing.
    std::int64_t received = 0;  ///< Lines of garbage that arrived, whether or not they rose.
    int specials = 0;           ///< Set off so far.
    int most_links = 0;         ///< In one chain: see `ChainRules`.
    std::array<int, clear_kinds.size()> clears{};  ///< In the order of `clear_kinds`.

    [[nodiscard]] int count(ClearKind kind) const { return clears[static_cast<std::size_t>(kind)]; }

    bool operator==(const Tally&) const = default;
};

/// Counts the full rows of `board`, where blocks have just come to rest, and returns what they earned.
/// With none, a combo ends, and a spin may still score.
RowsCleared count_clear(Tally& tally, const Mode& mode, const Board& board, Spin spin);

}  // namespace skewfall::rules
