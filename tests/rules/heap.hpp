#pragma once

#include <cstddef>

namespace skewfall::test {

struct Heap {
    std::size_t allocations = 0;
    std::size_t live_bytes = 0;

    bool operator==(const Heap&) const = default;
};

/// What this program has asked of `new` so far.
[[nodiscard]] Heap heap();

}  // namespace skewfall::test
