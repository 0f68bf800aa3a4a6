#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include <glm/geometric.hpp>

#include <skewfall/scene/detail/block_budget.hpp>
#include <skewfall/scene/detail/fill_plan.hpp>
#include <skewfall/scene/fill.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

Milliseconds ripple_delay(const Ripple& ripple, glm::dvec3 cell) {
    constexpr double longest = 1e15;
    const double distance = glm::length(glm::dvec2{cell.x - ripple.center.x, cell.y - ripple.center.y});
    const double delay = glm::dot(ripple.along, cell) + ripple.outward * distance;
    return Milliseconds{std::llround(std::clamp(delay, -longest, longest))};
}

void spawn_layer(Scene& scene, const Fill& fill, const detail::Lattice& lattice, int z, std::vector<Entity>* made) {
    const bool animated = fill.block.clip || fill.block.clips;
    Block block = fill.block;
    for (const auto& [low, high] : lattice.plots) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                block.position = fill.block.position + glm::vec3{x, y, z};
                if (animated) block.playback.delay = fill.block.playback.delay + ripple_delay(fill.ripple, {x, y, z});
                const Entity entity = scene.spawn(block);
                if (made != nullptr) made->push_back(entity);
            }
        }
    }
}

Diagnostic fill_refusal(const std::string& problem, const std::string& remedy) {
    return {.message = "the fill " + problem, .remedy = remedy};
}

std::size_t layers_of(const Fill& fill) { return static_cast<std::size_t>(std::int64_t{fill.to} - fill.from) + 1; }

}  // namespace

std::size_t detail::FillPlan::blocks() const { return cells.count * layers_of(fill); }

Result<detail::FillPlan> detail::plan_fill(const Fill& fill, std::size_t other_blocks) {
    expect(fill.from <= fill.to, "spawn: expected a Fill whose `to` is not less than its `from`");
    const Bounds bounds = fill.region.bounds();
    if (bounds.empty()) return FillPlan{fill};
    if (bounds.unbounded() && !fill.window)
        return fill_refusal("has no end, and no window to cut it off",
                            "give the camera a Window, or intersect the region with a rectangle");

    const std::string limit = detail::with_commas(most_blocks);
    const Box2 box = box_of(bounds.bounded() ? bounds.rect : fill.window.value_or(UserRect{}));
    const glm::dvec2 reach = box.magnitude();
    if (std::max({reach.x, reach.y, -1.0 * fill.from, 1.0 * fill.to}) > most_blocks)
        return fill_refusal("reaches farther than the limit of " + limit + " blocks from the origin",
                            "make it smaller, or move it nearer");

    const std::size_t room = most_blocks - std::min(other_blocks, most_blocks);
    // Rounding may leave the bounds a hair short of a whole point that is contained.
    Lattice lattice =
        lattice_of(fill.region, box.grown(glm::dvec2{bounds.bounded() ? 0.5 : 0}), room / layers_of(fill));
    if (lattice.refusal == Lattice::Refusal::too_many)
        return fill_refusal("would take the scene past its limit of " + limit + " blocks",
                            "make the region smaller, or fill fewer heights");
    if (lattice.refusal == Lattice::Refusal::too_intricate)
        return fill_refusal("has an outline past the limit of about a million cells", "make it smaller or simpler");

    charge(Cost::drawing, lattice.count * layers_of(fill) * block_in_pixels);
    return FillPlan{fill, std::move(lattice)};
}

void detail::carry_out(const FillPlan& plan, Scene& scene, std::vector<Entity>* made) {
    for (int z = plan.fill.from; z <= plan.fill.to && plan.cells.count > 0; ++z)
        spawn_layer(scene, plan.fill, plan.cells, z, made);
}

Result<std::size_t> spawn(Scene& scene, const Fill& fill, std::vector<Entity>* made) {
    const Result<detail::FillPlan> plan = detail::plan_fill(fill, scene.block_count());
    if (!plan) return plan.diagnostics();
    carry_out(*plan, scene, made);
    return plan->blocks();
}

}  // namespace skewfall
