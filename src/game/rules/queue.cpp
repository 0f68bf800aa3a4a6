#include <utility>

#include <game/rules/queue.hpp>

namespace skewfall::rules {

Queue::Queue(const Mode& mode, Seed seed, std::vector<FigureIndex> first)
    : random_{seed},
      specials_seed_{Random{seed + 1}.next()},
      randomiser_{mode.randomiser},
      previews_{static_cast<std::size_t>(mode.previews)},
      bag_(mode.figures.size()),
      drawn_{bag_.size()},
      coming_{std::move(first)} {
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
    while (coming_.size() <= previews_) coming_.push_back(randomiser_ == Randomiser::bag ? draw_from_bag() : roll());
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
