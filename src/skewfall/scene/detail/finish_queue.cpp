#include <tuple>

#include <skewfall/scene/detail/finish_queue.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {

void FinishQueue::schedule(std::uint32_t block, std::optional<Milliseconds> time) {
    if (is_pending(block)) remove(places_[block]);
    if (!time) return;
    if (block >= places_.size()) places_.resize(std::size_t{block} + 1, no_index);
    heap_.emplace_back();
    sift(static_cast<std::uint32_t>(heap_.size() - 1), {*time, block});
}

std::optional<FinishQueue::Finish> FinishQueue::pop_due(Milliseconds now) {
    if (heap_.empty() || heap_.front().time > now) return std::nullopt;
    const Finish due = heap_.front();
    remove(0);
    return due;
}

void FinishQueue::remove(std::uint32_t place) {
    places_[heap_[place].block] = no_index;
    const Finish last = heap_.back();
    heap_.pop_back();
    if (place < heap_.size()) sift(place, last);
}

void FinishQueue::sift(std::uint32_t place, Finish finish) {
    const auto earlier = [](const Finish& a, const Finish& b) {
        return std::tie(a.time, a.block) < std::tie(b.time, b.block);
    };
    const auto put = [&](const Finish& moved) {
        heap_[place] = moved;
        places_[moved.block] = place;
    };
    while (place > 0 && earlier(finish, heap_[(place - 1) / 2])) {
        put(heap_[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    for (std::uint32_t child = 2 * place + 1; child < heap_.size(); child = 2 * place + 1) {
        if (child + 1 < heap_.size() && earlier(heap_[child + 1], heap_[child])) ++child;
        if (!earlier(heap_[child], finish)) break;
        put(heap_[child]);
        place = child;
    }
    put(finish);
}

}  // namespace skewfall::detail
