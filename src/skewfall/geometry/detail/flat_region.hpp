#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <skewfall/geometry/detail/region_node.hpp>

namespace skewfall::detail {

/// A primitive, in user coordinates. It lasts as long as the region that it came from.
struct PlacedPrimitive {
    const Primitive* primitive = nullptr;
    Transform transform;

    [[nodiscard]] Box2 extent() const { return transform.apply(primitive->extent()); }
    /// A hairline covers nothing. A point is contained unless its cover is `none`.
    [[nodiscard]] Cover cover(const Box2& box) const;
};

/// A region within some window, as a list of steps. Each uses only earlier ones, and may be used by several.
struct FlatRegion {
    /// The result of a step, or its complement. With no step, the empty region, or everything.
    struct Value {
        static constexpr std::uint32_t no_step = UINT32_MAX;

        std::uint32_t step = no_step;
        bool inverted = false;

        [[nodiscard]] bool constant() const { return step == no_step; }
    };

    /// A shape, if it has a primitive; else an operation on two values, neither of which is constant.
    struct Step {
        PlacedPrimitive shape;
        SetOperation operation = SetOperation::unite;
        Value first;
        Value second;
    };

    std::vector<Step> steps;  ///< The result depends on every one.
    Value result;             ///< The last step, unless there are none.
};

/// Says how much of a window a shape covers. Those that cover a part are kept.
using CoverJudge = std::function<Cover(const PlacedPrimitive&)>;

/// `region` as it is within `window`: it keeps only the shapes whose boxes meet that, hairlines too, and then asks
/// `judge`, if there is one. A part that is used twice in one place is listed once. Nothing if it would have to look
/// at more than `most_parts`, as a region that is made of moved copies of copies can have astronomically many.
[[nodiscard]] std::optional<FlatRegion> flatten(const Region& region, const Box2& window,
                                                std::size_t most_parts = std::size_t{1} << 21,
                                                const CoverJudge& judge = {});

/// `flat` within a smaller window, which `judge` knows: without the shapes that no longer matter there.
[[nodiscard]] FlatRegion narrowed(const FlatRegion& flat, const CoverJudge& judge);

}  // namespace skewfall::detail
