#pragma once

#include <span>
#include <vector>

#include <rules/mode.hpp>
#include <rules/random.hpp>

namespace skewfall::rules {

/// The figures to come: `first`, then bag after shuffled bag that holds each figure once.
class Queue {
public:
    Queue(const Mode& mode, Seed seed, std::vector<FigureIndex> first = {});

    FigureIndex take();

    /// The mode's number of previews, next first.
    [[nodiscard]] std::span<const FigureIndex> previews() const { return std::span{coming_}.first(previews_); }

    bool operator==(const Queue&) const = default;

private:
    void refill();

    Random random_;
    std::size_t figures_;
    std::size_t previews_;
    std::vector<FigureIndex> coming_;
};

}  // namespace skewfall::rules
