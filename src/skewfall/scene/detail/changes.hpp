#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace skewfall::detail {

/// Counts changes. Whoever remembers one can later ask what has changed since, so a scene keeps no list for each of
/// its readers, and reading it changes nothing.
using Revision = std::uint64_t;

/// When each page of an array last changed.
class Changes {
public:
    static constexpr std::size_t page_size = 1024;

    /// Notes a change to an element that may be one past the end.
    void touch_new(std::size_t index) {
        if (index / page_size == pages_.size()) pages_.push_back(0);
        touch(index);
    }

    void touch(std::size_t index) { pages_[index / page_size] = ++latest_; }

    [[nodiscard]] Revision latest() const { return latest_; }

    /// Calls `visit(first, end)` for each run of pages that changed after `seen`, in an array of `size` elements.
    template <class Visit> void for_each_since(Revision seen, std::size_t size, Visit visit) const {
        if (seen == latest_) return;
        for (std::size_t first = 0; first < size; first += page_size) {
            std::size_t end = first;
            while (end < size && pages_[end / page_size] > seen) end += page_size;
            if (end > first) visit(first, std::min(end, size));
            first = end;
        }
    }

private:
    std::vector<Revision> pages_;
    Revision latest_ = 0;
};

}  // namespace skewfall::detail
