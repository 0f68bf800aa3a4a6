#include <algorithm>
#include <utility>

#include <game/rules/queue.hpp>

namespace skewfall::rules {
namespace {

/// Whether the figure can be turned so that it leaves no gap on a flat floor.
bool can_lie_flat(const Figure& figure) {
    return std::ranges::any_of(orientations, [&figure](Orientation orientation) {
        const Bounds box = bounds(figure, orientation);
        int on_floor = 0;
        for (std::size_t block = 0; block < figure.blocks.size(); ++block)
            if (figure.block(block, orientation).y == box.low.y) ++on_floor;
        return on_floor == box.width();
    });
}

}  // namespace

Queue::Queue(const Mode& mode, Seed seed, std::vector<FigureIndex> first)
    : random_{seed},
      specials_seed_{Random{seed + 1}.next()},
      randomiser_{mode.randomiser},
      previews_{static_cast<std::size_t>(mode.previews)},
      bag_(mode.figures.size()),
      drawn_{bag_.size()},
      coming_{std::move(first)} {
    // Figures such as S and Z count as recent, so that a game seldom begins with one.
    for (std::size_t figure = 0; randomiser_ == Randomiser::history && figure < mode.figures.size(); ++figure)
        if (!can_lie_flat(mode.figures[figure])) remember(static_cast<FigureIndex>(figure));
    refill();
}

FigureIndex Queue::take() {
    const FigureIndex next = coming_.front();
    coming_.erase(coming_.begin());
    ++taken_;
    refill();
    return next;
}

PieceSpecials Queue::specials(const Mode& mode, std::size_t index) const {
    const std::int64_t number = taken_ + static_cast<std::int64_t>(index) + 1;
    const auto one_block = static_cast<std::uint16_t>(
        Random{specials_seed_ + static_cast<Seed>(number)}.below(mode.figures[coming_[index]].blocks.size()));
    PieceSpecials dealt;
    int rarest = 0;
    const auto offer = [&](int every, PieceSpecials specials) {
        if (every <= rarest || number % every != 0) return;
        rarest = every;
        dealt = specials;
    };
    SpecialKind kind = 0;
    for (const Special& special : mode.specials) {
        offer(special.all_blocks_every, {++kind, PieceSpecials::all_blocks});
        offer(special.one_block_every, {kind, one_block});
    }
    return dealt;
}

void Queue::refill() {
    while (coming_.size() <= previews_) {
        if (randomiser_ == Randomiser::bag) coming_.push_back(draw_from_bag());
        else coming_.push_back(randomiser_ == Randomiser::nes ? roll() : roll_unlike_recent());
    }
}

FigureIndex Queue::roll_unlike_recent() {
    constexpr int most_rolls = 6;
    FigureIndex figure = 0;
    for (int rolls = 0; rolls < most_rolls; ++rolls) {
        figure = static_cast<FigureIndex>(random_.below(bag_.size()));
        if (std::ranges::count(recent_, std::optional{figure}) == 0) break;
    }
    remember(figure);
    return figure;
}

void Queue::remember(FigureIndex figure) {
    std::shift_right(recent_.begin(), recent_.end(), 1);
    recent_.front() = figure;
}

FigureIndex Queue::draw_from_bag() {
    if (drawn_ == bag_.size()) {
        drawn_ = 0;
        for (std::size_t figure = 0; figure < bag_.size(); ++figure) {  // Fisher and Yates's shuffle, inside out.
            bag_[figure] = static_cast<FigureIndex>(figure);
            std::swap(bag_[figure], bag_[random_.below(figure + 1)]);
        }
    }
    return bag_[drawn_++];
}

FigureIndex Queue::roll() {
    // The first roll has one extra value. That value, or a repeat, causes a second roll.
    auto figure = static_cast<FigureIndex>(random_.below(bag_.size() + 1));
    if (figure == bag_.size() || figure == last_rolled_) figure = static_cast<FigureIndex>(random_.below(bag_.size()));
    last_rolled_ = figure;
    return figure;
}

}  // namespace skewfall::rules
