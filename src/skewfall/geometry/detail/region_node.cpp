#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <glm/common.hpp>

#include <skewfall/geometry/detail/region_node.hpp>

namespace skewfall::detail {
namespace {

std::size_t depth_of(const Term& term) { return term.node ? term.node->depth : 0; }

/// Boxes that only rounding parts still share an edge.
Box2 overlap_of(const Box2& first, const Box2& second, glm::dvec2 doubt) {
    if (!first.grown(2.0 * doubt).meets(second)) return {};
    const glm::dvec2 low = glm::max(first.low, second.low);
    const glm::dvec2 high = glm::min(first.high, second.high);
    return {glm::min(low, high), glm::max(low, high)};
}

Horizon joint_horizon(SetOperation operation, const Horizon& first, const Horizon& second) {
    Horizon joint{.doubt = glm::max(first.doubt, second.doubt),
                  .beyond = outcome(operation, first.beyond, second.beyond)};
    // Whether each can change the outcome where the other does not reach.
    if (outcome(operation, !first.beyond, second.beyond) != joint.beyond) joint.extent = first.extent;
    if (outcome(operation, first.beyond, !second.beyond) != joint.beyond) joint.extent = joint.extent | second.extent;
    joint.extent = joint.extent | overlap_of(first.extent, second.extent, joint.doubt);
    return joint;
}

}  // namespace

RegionNode::RegionNode(Primitive shape) : horizon{shape.extent(), 4 * rounding * shape.extent().magnitude()} {
    primitive = std::move(shape);
}

RegionNode::RegionNode(SetOperation how, Term left, Term right)
    : operation{how},
      first{std::move(left)},
      second{std::move(right)},
      horizon{joint_horizon(how, horizon_of(first), horizon_of(second))},
      depth{1 + std::max(depth_of(first), depth_of(second))} {}

RegionNode::~RegionNode() {
    // The outermost destructor releases all that lies below it in a loop, so that no depth can overflow the stack.
    using Nodes = std::vector<std::shared_ptr<const RegionNode>>;
    thread_local Nodes* outermost = nullptr;
    if (primitive) return;
    Nodes own;
    Nodes& doomed = outermost != nullptr ? *outermost : own;
    doomed.push_back(std::move(first.node));
    doomed.push_back(std::move(second.node));
    if (outermost != nullptr) return;
    outermost = &own;
    while (!own.empty()) {
        const std::shared_ptr<const RegionNode> last = std::move(own.back());
        own.pop_back();
    }
    outermost = nullptr;
}

Horizon placed(const Horizon& horizon, const Transform& transform) {
    const Box2 extent = transform.apply(horizon.extent);
    const glm::dvec2 added = transform.doubt + rounding * (extent.magnitude() + glm::abs(transform.offset));
    return {extent, transform.stretch(horizon.doubt) + 2.0 * added, horizon.beyond};
}

Horizon horizon_of(const Term& term) {
    Horizon horizon = term.node ? placed(term.node->horizon, term.transform) : Horizon{};
    horizon.beyond = horizon.beyond != term.inverted;
    return horizon;
}

Term combined(SetOperation operation, Term first, Term second) {
    if (!first.node) std::swap(first, second);
    if (!second.node) {
        const bool if_out = outcome(operation, false, second.inverted);
        if (if_out == outcome(operation, true, second.inverted)) return {.inverted = if_out};
        first.inverted = first.inverted != if_out;
        return first;
    }
    const auto join = [operation](Term left, Term right) {
        return Term{std::make_shared<const RegionNode>(operation, std::move(left), std::move(right))};
    };
    // A chain of one operation regroups as a binary counter carries, so `all |= part` in a loop makes a shallow tree.
    while (!first.node->primitive && first.node->operation == operation && !first.inverted &&
           first.transform == Transform{} && depth_of(first.node->second) == depth_of(second) &&
           depth_of(first.node->first) >= depth_of(second)) {
        second = join(first.node->second, std::move(second));
        first = Term{first.node->first};
    }
    return join(std::move(first), std::move(second));
}

}  // namespace skewfall::detail
