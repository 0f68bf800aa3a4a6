#pragma once

#include <vector>

#include <skewfall/geometry/box.hpp>
#include <skewfall/render/detail/blocks/shape.hpp>

namespace skewfall::detail {

/// The records of one kind that are in sight, in the order to draw them.
struct Batch {
    std::vector<Run> runs;
    Box bounds;
    std::size_t records = 0;

    void add(Run run, const Box& round) {
        if (run.first == run.end) return;
        add_run(runs, run);
        bounds = bounds | round;
        records += run.end - run.first;
    }

    void clear() {
        runs.clear();
        bounds = {};
        records = 0;
    }

    [[nodiscard]] bool empty() const { return runs.empty(); }
};

}  // namespace skewfall::detail
