#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace skewfall::tune {
namespace {

using rules::beam::feature_count;
using rules::beam::Network;

constexpr std::size_t units = Network::units;
constexpr std::size_t output_start = feature_count * units;
constexpr std::size_t weight_count = output_start + units + 1;
constexpr float weight_one = Network::one;

constexpr int batch_size = 256;
constexpr float weight_decay = 0.02f;

/// These keep the network's sums within their 16 and 32 bits.
constexpr float largest_input = 2.6f;
constexpr float largest_output = 7.0f;

std::int16_t rounded(float weight) { return static_cast<std::int16_t>(std::lround(weight * weight_one)); }

}  // namespace

Learner::Learner(rules::Random& random, float lines) : weights_(weight_count) {
    for (float& weight : weights_) weight = (static_cast<float>(random.below(2001)) - 900) / 20'000;
    for (std::size_t unit = 0; unit < units; ++unit) weights_[output_start + unit] = unit % 2 == 0 ? 0.5f : -0.5f;
    weights_.back() = lines;
}

Learner::Learner(const Network& network) : weights_(weight_count) {
    for (std::size_t index = 0; index < output_start; ++index)
        weights_[index] = network.inputs[index / units][index % units] / weight_one;
    for (std::size_t unit = 0; unit < units; ++unit) weights_[output_start + unit] = network.output[unit] / weight_one;
    weights_.back() = static_cast<float>(network.bias) / weight_one;
}

float Learner::step(std::span<const Sample> samples, float rate, rules::Random& random) {
    float squares = 0;
    for (int drawn = 0; drawn < batch_size; ++drawn) {
        const Sample& sample = samples[random.below(samples.size())];
        const float error = learn(sample.views[random.below(2)], sample.lines);
        squares += error * error;
    }
    const float warmth = 1 - std::pow(0.999f, static_cast<float>(++steps_));
    const float stride = rate * std::sqrt(warmth);
    for (std::size_t index = 0; index < weight_count; ++index) {
        // The small term keeps the averages of unused features from becoming subnormal, which is slow.
        const float slope = gradient_[index] / batch_size + 1e-12f;
        mean_[index] += 0.1f * (slope - mean_[index]);
        square_[index] += 0.001f * (slope * slope - square_[index]);
        weights_[index] -= stride * mean_[index] / (std::sqrt(square_[index]) + 1e-3f);
        gradient_[index] = 0;
    }
    for (float& weight : std::span{weights_}.first(output_start))
        weight = std::min(std::max(weight * (1 - rate * weight_decay), -largest_input), largest_input);
    for (float& weight : std::span{weights_}.subspan(output_start, units))
        weight = std::clamp(weight, -largest_output, largest_output);
    return squares / batch_size;
}

float Learner::learn(const rules::beam::Features& features, float lines) {
    std::array<float, units> sums{};
    for (const std::size_t feature : features.all())
        for (std::size_t unit = 0; unit < units; ++unit) sums[unit] += weights_[feature * units + unit];
    float error = weights_.back() - lines;
    for (std::size_t unit = 0; unit < units; ++unit)
        error += std::max(sums[unit], 0.0f) * weights_[output_start + unit];

    std::array<float, units> slopes{};
    for (std::size_t unit = 0; unit < units; ++unit) {
        gradient_[output_start + unit] += error * std::max(sums[unit], 0.0f);
        slopes[unit] = sums[unit] > 0 ? error * weights_[output_start + unit] : 0;
    }
    gradient_.back() += error;
    for (const std::size_t feature : features.all())
        for (std::size_t unit = 0; unit < units; ++unit) gradient_[feature * units + unit] += slopes[unit];
    return error;
}

void Learner::round_into(Network& network) const {
    for (std::size_t index = 0; index < output_start; ++index)
        network.inputs[index / units][index % units] = rounded(weights_[index]);
    for (std::size_t unit = 0; unit < units; ++unit) network.output[unit] = rounded(weights_[output_start + unit]);
    network.bias = static_cast<int>(std::lround(weights_.back() * weight_one));
}

}  // namespace skewfall::tune
