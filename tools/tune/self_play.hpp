#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <game/bot/beam/search.hpp>

#include "learner.hpp"

namespace skewfall::tune {

struct Record {
    std::int64_t pieces = 0;
    double attack = 0;  ///< Lines, each discounted from the start of its turn.
    int losses = 0;
};

/// Two boards that send each other garbage. In a turn, a board gets new pieces, searches, and plays the whole of its
/// best line. So the network learns about the positions at which searches end, where the next pieces are unknown.
class SelfPlay {
public:
    /// `network` must outlive it, and may change between turns.
    SelfPlay(rules::beam::Tactics tactics, int nodes, const rules::beam::Network& network, rules::Seed seed);

    /// Plays one board's turn, or tries a careless move on it, and returns what the position was worth.
    [[nodiscard]] Sample play();

    /// Since the last call.
    [[nodiscard]] Record take_record();

private:
    struct Seat {
        rules::beam::Node node;
        int arriving = 0;
        bool alone = false;  ///< Whether it gets no garbage for now.
    };

    [[nodiscard]] rules::Situation situation_for(const rules::beam::Node& node, int arriving);
    [[nodiscard]] rules::beam::Node after_careless_move(const rules::beam::Node& node);
    [[nodiscard]] rules::beam::Features features_of(const rules::beam::Node& node) const;
    void raise(rules::Board& board, int rows);

    rules::beam::Tactics tactics_;
    const rules::beam::Network* network_;
    rules::beam::Forecast forecast_;
    rules::beam::Search search_;
    rules::Random random_;
    std::array<Seat, 2> seats_;
    std::vector<rules::beam::Placement> placements_;
    Record record_;
};

}  // namespace skewfall::tune
