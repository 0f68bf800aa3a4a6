#include <algorithm>

#include <game/bot/beam/network.hpp>

namespace skewfall::rules::beam {

Value Network::rate(const Features& features) const {
    static_assert(one == line_value);
    Weights sums{};
    for (const std::uint16_t feature : features.all()) {
        const Weights weights = inputs[feature];  // Without the copy, GCC does not keep the sums in vector registers.
        for (int unit = 0; unit < units; ++unit) sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
    }
    int total = 0;
    for (int unit = 0; unit < units; ++unit) total += std::max<std::int16_t>(sums[unit], 0) * output[unit];
    return bias + total / one;
}

const Network& trained_network() {
    static constexpr Network network{
#include <game/bot/beam/network_weights.inc>
    };
    return network;
}

}  // namespace skewfall::rules::beam
