// Trains the versus bot's network by self-play: see docs/bot.md.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "self_play.hpp"

namespace skewfall::tune {
namespace {

using rules::beam::Network;
using rules::beam::Tactics;

struct Options {
    bool fresh = false;  ///< Whether to start from random weights rather than the bot's.
    int rounds = 0;
    int nodes = 0;
    float rate = 0;
};

/// The games of one round, and so the share of each tactics.
constexpr std::array game_tactics{Tactics::chain,   Tactics::chain,   Tactics::chain, Tactics::classic,
                                  Tactics::classic, Tactics::classic, Tactics::surge, Tactics::straight};
constexpr int turns_per_round = 32;
constexpr int steps_per_round = 8;

void print_row(const Network::Weights& weights) {
    const char* separator = "{";
    for (const int weight : weights) {
        std::printf("%s%d", separator, weight);
        separator = ",";
    }
    std::puts("},");
}

void print(const Network& network) {
    std::printf("// Written by tools/tune: the members of Network, in order.\n%d,\n", network.bias);
    print_row(network.output);
    std::puts("{{");
    for (const Network::Weights& weights : network.inputs) print_row(weights);
    std::puts("}}");
}

void report(int round, float error, std::deque<SelfPlay>& games) {
    std::fprintf(stderr, "round %d: error %.2f; attack/pieces per loss:", round, error);
    for (SelfPlay& game : games) {
        const Record record = game.take_record();
        const auto pieces = static_cast<double>(record.pieces);
        std::fprintf(stderr, " %.2f/%.0f", record.attack / std::max(pieces, 1.0), pieces / std::max(record.losses, 1));
    }
    std::fputs("\n", stderr);
}

void train(const Options& options) {
    rules::Random random{static_cast<rules::Seed>(options.rounds)};
    Learner learner = options.fresh ? Learner{random, 0} : Learner{rules::beam::trained_network()};
    const auto network = std::make_unique<Network>();
    std::deque<SelfPlay> games;
    for (const Tactics tactics : game_tactics) games.emplace_back(tactics, options.nodes, *network, random.next());

    std::vector<Sample> samples;
    float error = 0;
    for (int round = 1; round <= options.rounds; ++round) {
        learner.round_into(*network);
        for (SelfPlay& game : games)
            for (int turn = 0; turn < turns_per_round; ++turn) samples.push_back(game.play());
        // Old samples hold the ratings of an old network. A trained one changes slowly, but overfits a few samples.
        const std::size_t recent = options.fresh ? samples.size() / 8 : samples.size() / 3;
        const float left = 1 - static_cast<float>(round - 1) / static_cast<float>(options.rounds);
        const float warm = options.fresh ? 1 : std::min(10 * (1 - left), 1.0f);
        for (int step = 0; step < steps_per_round; ++step)
            error += (learner.step(std::span{samples}.last(recent), options.rate * left * warm, random) - error) / 100;
        if (round % std::max(options.rounds / 10, 1) == 0) report(round, error, games);
    }
    learner.round_into(*network);
    print(*network);
}

}  // namespace
}  // namespace skewfall::tune

int main(int count, char** values) {
    const std::vector<std::string_view> words(values, values + count);
    skewfall::tune::Options options;
    if (words.size() == 5 && (words[1] == "fresh" || words[1] == "resume"))
        options = {words[1] == "fresh", std::atoi(values[2]), std::atoi(values[3]), std::strtof(values[4], nullptr)};
    if (options.rounds < 1 || options.nodes < 1 || !(options.rate > 0)) {
        std::fputs("usage: tune fresh|resume ROUNDS NODES RATE > weights.inc\n", stderr);
        return 2;
    }
    skewfall::tune::train(options);
}
