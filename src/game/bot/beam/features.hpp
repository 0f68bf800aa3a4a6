#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <game/bot/beam/forecast.hpp>

namespace skewfall::rules::beam {

/// The ways of attacking that the network has learnt. The first three are named after attack tables.
enum class Tactics : std::uint8_t {
    chain,     ///< Combos multiply an attack.
    surge,     ///< Every piece can spin.
    classic,   ///< Combos add to an attack.
    straight,  ///< No tucks or spins.
};

/// The nearest to `table`, for a player who spins.
[[nodiscard]] Tactics tactics_for(const AttackTable& table);

/// The number of distinct features. Changing what they are means training the network again.
inline constexpr int feature_count = 1088;

/// The facts that hold of one node, each a number below `feature_count`: "columns 3 to 5 step up by 1, then down by
/// 2", "a T-spin double is ready", "4 rows of garbage are waiting".
struct Features {
    std::array<std::uint16_t, 48> listed{};
    int count = 0;

    [[nodiscard]] std::span<const std::uint16_t> all() const {
        return std::span{listed}.first(static_cast<std::size_t>(count));
    }
};

/// `rows` is `Mode::rows`.
[[nodiscard]] Features features_of(const Node& node, Tactics tactics, int rows);

}  // namespace skewfall::rules::beam
