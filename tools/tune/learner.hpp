#pragma once

#include <array>
#include <span>
#include <vector>

#include <game/bot/beam/network.hpp>
#include <game/rules/random.hpp>

namespace skewfall::tune {

/// A position, and what a search from it found it to be worth.
struct Sample {
    std::array<rules::beam::Features, 2> views;  ///< As it is, and mirrored.
    float lines = 0;
};

/// The bot's network in floating point, fitted to samples by Adam.
class Learner {
public:
    /// Starts from small random weights, which rate every position as about `lines`.
    Learner(rules::Random& random, float lines);
    explicit Learner(const rules::beam::Network& network);

    /// One step, on a random batch of `samples`. Returns the batch's mean squared error.
    float step(std::span<const Sample> samples, float rate, rules::Random& random);

    void round_into(rules::beam::Network& network) const;

private:
    /// Adds to `gradient_`, and returns the error.
    float learn(const rules::beam::Features& features, float lines);

    std::vector<float> weights_;  ///< The inputs by feature, then the output, then the bias.
    std::vector<float> gradient_ = std::vector<float>(weights_.size());
    std::vector<float> mean_ = gradient_;
    std::vector<float> square_ = gradient_;
    int steps_ = 0;
};

}  // namespace skewfall::tune
