#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>
#include <vector>

#include <game/rules/scoring.hpp>

namespace skewfall::rules {

/// The most lines in a table's entry, and in one packet of garbage.
inline constexpr int max_attack = 1000;
/// The largest multiplier of attack, in thousandths.
inline constexpr int max_attack_permille = 100'000;

/// What a perfect clear does beyond its own lines of attack.
enum class PerfectRule : std::uint8_t {
    adds,      ///< Nothing.
    replaces,  ///< The clear sends nothing else.
    chains,    ///< It also counts as a back-to-back clear.
};

/// How many lines a clear sends. Tables are not empty. The defaults are the table called "chain".
struct AttackTable {
    /// These three are by lines cleared, from 0. Each line past the end of a table adds 1.
    std::vector<int> lines{0, 0, 1, 2, 4};
    std::vector<int> mini_spin{0, 0, 1, 2, 4};
    std::vector<int> spin{0, 2, 4, 6, 10};

    std::vector<int> combo{0};  ///< Added, by `Clear::combo`. The last entry serves for longer combos.
    /// Each step of a combo then adds this part of the attack. Unless it is 0, a combo of c >= 2 sends at least
    /// ln(1 + 1.25 c), so that singles count too.
    int combo_percent = 25;

    int back_to_back = 1;            ///< Added from the second clear of a chain.
    bool back_to_back_grows = true;  ///< Whether that bonus rises with the logarithm of the chain's length.
    int surge = 0;                   ///< Unless 0, breaking a chain that is at least this long sends its length.

    int perfect_clear = 10;
    PerfectRule perfect_rule = PerfectRule::adds;
    int garbage_bonus = 0;  ///< Added when a quad or a spin clears a row of garbage.
    /// For so many pieces, an attack cancels twice its lines while the player is owed at least as many as they sent.
    int opener_pieces = 0;
    /// What any piece scores when it is turned into a place from which it cannot move, if that is no better spin.
    Spin wedged_spin = Spin::none;

    bool operator==(const AttackTable&) const = default;
};

inline constexpr std::array<std::string_view, 3> attack_table_names{"chain", "surge", "classic"};
/// One of `attack_table_names`.
[[nodiscard]] std::optional<AttackTable> attack_table_called(std::string_view name);

/// What a lock sends, before any cancelling.
struct Attack {
    /// In the order sent: three for a surge, the clear's own, and a perfect clear's. Those of 0 lines are not sent.
    using Packets = std::array<int, 5>;

    Packets packets{};
    int chain = -1;  ///< `Tally::chain` after the lock.

    [[nodiscard]] int surge() const { return packets[0] + packets[1] + packets[2]; }
    [[nodiscard]] int lines() const { return lines_in(packets); }
    [[nodiscard]] static int lines_in(const Packets& sent) { return std::accumulate(sent.begin(), sent.end(), 0); }
};

/// What an attack depends on beside the clear itself.
struct AttackContext {
    int chain = -1;               ///< `Tally::chain` before the lock.
    bool clears_garbage = false;  ///< Whether a cleared row has garbage in it.
    int permille = 1000;          ///< The multiplier, up to `max_attack_permille`. It applies before rounding down.
};

/// Reads the lines, spin, combo and `perfect` of `clear`.
[[nodiscard]] Attack attack_for(const AttackTable& table, const Clear& clear, const AttackContext& context);

}  // namespace skewfall::rules
