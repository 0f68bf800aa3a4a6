#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <skewfall/geometry/detail/primitive.hpp>
#include <skewfall/geometry/region.hpp>

namespace skewfall::detail {

enum class SetOperation : std::uint8_t { unite, intersect, exclusive_or };

[[nodiscard]] constexpr bool outcome(SetOperation operation, bool first, bool second) {
    if (operation == SetOperation::unite) return first || second;
    return operation == SetOperation::intersect ? first && second : first != second;
}

/// Every shape is bounded, so beyond some box a region contains either every point or none.
struct Horizon {
    Box2 extent;
    glm::dvec2 doubt{0};  ///< More than rounding can add to `extent`.
    bool beyond = false;  ///< Whether the points outside are contained.
};

/// A primitive, or else an operation on two terms.
struct RegionNode {
    explicit RegionNode(Primitive shape);
    RegionNode(SetOperation how, Term left, Term right);
    RegionNode(const RegionNode&) = delete;
    RegionNode& operator=(const RegionNode&) = delete;
    ~RegionNode();

    std::optional<Primitive> primitive;
    SetOperation operation = SetOperation::unite;
    Term first;
    Term second;
    Horizon horizon;
    std::size_t depth = 0;  ///< The most operations on a way down to a primitive.
};

[[nodiscard]] Horizon placed(const Horizon& horizon, const Transform& transform);
[[nodiscard]] Horizon horizon_of(const Term& term);
[[nodiscard]] Term combined(SetOperation operation, Term first, Term second);

}  // namespace skewfall::detail
