#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <game/bot/beam/shape.hpp>
#include <game/bot/strategy.hpp>

namespace skewfall::rules::beam {

/// Lines of attack, in 256ths.
using Value = int;
inline constexpr Value line_value = 256;

/// `value` as it counts now, if it comes after `pieces` more pieces: 3% less for each.
[[nodiscard]] constexpr Value discounted(Value value, int pieces) {
    constexpr std::array<std::int64_t, max_previews + 2> factors{1024, 993, 963, 935, 907, 879, 853, 827};
    return static_cast<Value>(value * factors[pieces] >> 10);
}

/// A game after some more pieces. The holes of garbage that has yet to rise are unknown, so such rows are counted as a
/// solid floor under `field`.
struct Node {
    Field field;
    Value earned = 0;  ///< The attack since the root, discounted.
    int pieces = 0;    ///< Since the root.
    int chain = -1;    ///< As in `Tally`.
    int streak = 0;
    int waiting = 0;  ///< Rows of garbage that have neither risen nor been cancelled.
    int risen = 0;    ///< Since the root.
    int sent = 0;     ///< Since the game began.
    /// The piece that can be played in place of the queue's next: the held one or, while hold is empty, the one in
    /// play.
    const Shape* spare = nullptr;
    bool holding = false;
};

/// One of the two pieces that a node can play.
struct Option {
    const Shape* shape = nullptr;
    bool spare = false;  ///< Whether it is `Node::spare`.
};

/// Plays pieces on nodes by the rules of a mode, from one situation. Of what special blocks do, it knows only
/// how plugs open.
class Forecast {
public:
    /// The mode must be one that `can_search`.
    explicit Forecast(const Mode& mode);

    /// Starts again from `situation`, and returns its node. Unless `holds`, hold is never used.
    Node start(const Situation& situation, bool holds);

    /// How many pieces can be played before the previews run out.
    [[nodiscard]] int depth() const { return static_cast<int>(queue_.size()); }

    /// The option, if the node has it.
    [[nodiscard]] std::optional<Option> option(const Node& node, bool spare) const;
    /// Whether hold must be pressed for it.
    [[nodiscard]] static bool needs_hold(const Node& node, const Option& option) {
        return node.spare != nullptr && option.spare == node.holding;
    }

    /// Replaces `found` with the option's placements.
    void find(const Node& node, const Option& option, std::vector<Placement>& found) const;

    /// Locks a piece, attacks, and lets garbage rise. Returns false if that loses the game.
    [[nodiscard]] bool play(Node& node, const Option& option, const Placement& placement) const;

    [[nodiscard]] const Mode& mode() const { return mode_; }

private:
    void unplug(Field& field, const Shape& shape, const Placement& placement) const;
    void clear(Node& node, Rows rows, Spin spin) const;
    [[nodiscard]] bool has_room(const Node& node) const;

    Mode mode_;
    std::vector<Shape> shapes_;
    int lowest_spawn_ = most_field_rows;

    std::vector<const Shape*> queue_;
    std::vector<int> unready_;  ///< For each piece, the waiting rows that are still delayed as it locks.
    ByColumn<Rows> plugs_{};
    Piece first_;
    bool can_hold_ = false;
    int pieces_before_ = 0;
    int attack_permille_ = 1000;
};

}  // namespace skewfall::rules::beam
