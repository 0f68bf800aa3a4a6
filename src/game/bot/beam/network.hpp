#pragma once

#include <array>
#include <cstdint>

#include <game/bot/beam/features.hpp>

namespace skewfall::rules::beam {

/// Estimates the discounted attack that a node will go on to earn, less the cost of losing. It is a neural network with
/// one hidden layer, in integers.
struct Network {
    static constexpr int units = 32;
    static constexpr int one = 256;  ///< A weight of 1.

    using Weights = std::array<std::int16_t, units>;

    [[nodiscard]] Value rate(const Features& features) const;

    Value bias = 0;
    Weights output{};
    alignas(64) std::array<Weights, feature_count> inputs{};  ///< Each fills one cache line.
};

/// The network that tools/tune trained.
[[nodiscard]] const Network& trained_network();

}  // namespace skewfall::rules::beam
