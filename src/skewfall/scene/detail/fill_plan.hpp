#pragma once

#include <cstddef>

#include <skewfall/geometry/detail/lattice.hpp>
#include <skewfall/scene/fill.hpp>

namespace skewfall::detail {

/// A fill that has been counted, so that several can be refused before any is made.
struct FillPlan {
    Fill fill;
    Lattice cells;

    [[nodiscard]] std::size_t blocks() const;
};

/// Fails as `spawn` does, for a scene that will have `other_blocks`.
Result<FillPlan> plan_fill(const Fill& fill, std::size_t other_blocks);

void carry_out(const FillPlan& plan, Scene& scene, std::vector<Entity>* made = nullptr);

}  // namespace skewfall::detail
