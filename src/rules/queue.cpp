#include <utility>

#include <rules/queue.hpp>

namespace skewfall::rules {

Queue::Queue(const Mode& mode, Seed seed, std::vector<FigureIndex> first)
    : random_{seed},
      figures_{mode.figures.size()},
      previews_{static_cast<std::size_t>(mode.previews)},
      coming_{std::move(first)} {
    coming_.reserve(previews_ + figures_);
    refill();
}

FigureIndex Queue::take() {
    const FigureIndex next = coming_.front();
    coming_.erase(coming_.begin());
    refill();
    return next;
}

void Queue::refill() {
    while (coming_.size() <= previews_) {
        const std::size_t bag = coming_.size();
        for (std::size_t figure = 0; figure < figures_; ++figure) {  // Fisher and Yates's shuffle, inside out.
            coming_.push_back(static_cast<FigureIndex>(figure));
            std::swap(coming_.back(), coming_[bag + random_.below(figure + 1)]);
        }
    }
}

}  // namespace skewfall::rules
