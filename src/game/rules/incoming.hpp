#pragma once

#include <optional>
#include <span>
#include <vector>

#include <game/rules/attack.hpp>
#include <game/rules/garbage.hpp>

namespace skewfall::rules {

/// Rows of garbage that arrived together, and that share a hole.
struct Packet {
    int lines = 0;
    Milliseconds ready{0};  ///< It can rise from this time on.

    bool operator==(const Packet&) const = default;
};

/// The garbage that waits to enter a board, oldest first.
class Incoming {
public:
    Incoming() { packets_.reserve(most_packets); }

    void add(Packet packet);

    /// Spends `attack` on the waiting rows, and returns what is left of it to send. `opening` is whether the lock is
    /// within `AttackTable::opener_pieces`.
    Attack::Packets cancel(Attack::Packets attack, bool opening);

    /// Takes the next row if it is ready at `time`, and returns its hole.
    std::optional<int> take_row(Milliseconds time, const Mode& mode, Garbage& holes);

    [[nodiscard]] std::span<const Packet> packets() const { return packets_; }
    [[nodiscard]] int lines() const;

private:
    /// Later arrivals join the last packet.
    static constexpr std::size_t most_packets = 64;

    /// Returns how many of `lines` were there to remove.
    int remove(int lines);

    std::vector<Packet> packets_;
    std::optional<int> hole_;  ///< Of the first packet, once it has begun to rise.
    int sent_ = 0;
};

}  // namespace skewfall::rules
