#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <game/rules/mode.hpp>
#include <game/rules/random.hpp>

namespace skewfall::rules {

/// The figures to come: `first`, then what the mode's randomiser deals.
class Queue {
public:
    Queue(const Mode& mode, Seed seed, std::vector<FigureIndex> first = {});

    FigureIndex take();

    /// The mode's number of previews, next first.
    [[nodiscard]] std::span<const FigureIndex> previews() const { return std::span{coming_}.first(previews_); }
    /// The specials of the coming piece `index`, from 0. `mode` is the one that the queue was made with.
    [[nodiscard]] PieceSpecials specials(const Mode& mode, std::size_t index) const;

private:
    void refill();
    FigureIndex draw_from_bag();
    FigureIndex roll();
    FigureIndex roll_unlike_recent();
    void remember(FigureIndex figure);

    Random random_;
    Seed specials_seed_;  ///< Specials do not use `random_`, so they change no figure that a seed deals.
    std::int64_t taken_ = 0;
    Randomiser randomiser_;
    std::size_t previews_;
    std::vector<FigureIndex> bag_;  ///< One of each figure. Those before `drawn_` have been dealt.
    std::size_t drawn_;
    std::optional<FigureIndex> last_rolled_;
    std::array<std::optional<FigureIndex>, 4> recent_;  ///< For `Randomiser::history`, latest first.
    std::vector<FigureIndex> coming_;  ///< It never grows once filled, so assigning a later queue allocates nothing.
};

}  // namespace skewfall::rules
