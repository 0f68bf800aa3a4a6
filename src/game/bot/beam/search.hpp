#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include <game/bot/beam/network.hpp>
#include <game/bot/level.hpp>

namespace skewfall::rules::beam {

/// The best line of play that a search found.
struct Line {
    Node end;
    Value value = 0;  ///< What it earns, less its risks, and the discounted rating of its end.
};

/// A beam search. It plays one piece at a time, and continues from the best nodes for as long as that piece's share of
/// the nodes or of the time lasts.
class Search {
public:
    /// The mode must be one that `can_search`. `network` must outlive the search.
    Search(const Mode& mode, const Level& level, const Network& network);

    /// The placements that do not lose at once, best first. With `think`, the level's nodes are ignored.
    [[nodiscard]] std::vector<Choice> run(const Situation& situation, std::optional<Milliseconds> think = {},
                                          const std::stop_token& stop = {});

    /// Of the latest run. Nothing if every line that it tried loses.
    [[nodiscard]] const std::optional<Line>& best() const { return best_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Parent {
        Node node;
        std::size_t first = 0;  ///< In `firsts_`.
        Value risk = 0;         ///< Of all the positions on the way to it.
    };

    /// A node as its parent and one move, which is far smaller.
    struct Child {
        std::uint32_t parent = 0;
        Placement placement;
        bool spare = false;
    };

    /// The nodes of one piece.
    struct Layer {
        std::vector<Parent> parents;
        std::vector<Child> children;
        /// For each child, its value above its index. No two are equal, so every library orders them alike.
        std::vector<std::uint64_t> ranks;

        void clear() {
            parents.clear();
            children.clear();
            ranks.clear();
        }
    };

    /// A move of the root, and how well the lines that start with it did.
    struct First {
        Choice choice;
        int pieces = 0;
        Value value = 0;
    };

    /// When to go on to the next piece.
    struct Share {
        std::size_t nodes = 0;
        std::optional<Clock::time_point> end;
    };

    void deepen(const Share& share, const std::stop_token& stop);
    void expand(const Parent& parent);
    void add_child(const Parent& parent, const Option& option, const Placement& placement);
    [[nodiscard]] Parent build(const Layer& layer, std::uint64_t rank) const;
    [[nodiscard]] bool is_new(const Node& node);
    [[nodiscard]] Value rate(const Node& node) const;

    Forecast forecast_;
    Level level_;
    Tactics tactics_;
    const Network* network_;

    Layer last_;
    Layer next_;
    std::vector<std::uint64_t> seen_;  ///< A hash table of the parents in `next_`. A collision replaces the entry.
    std::vector<Placement> placements_;
    std::vector<First> firsts_;
    std::optional<Line> best_;
};

}  // namespace skewfall::rules::beam
