#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <glm/common.hpp>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/geometry/detail/flat_region.hpp>
#include <skewfall/render/detail/pictures/picture_trace.hpp>
#include <skewfall/render/detail/premultiplied.hpp>

namespace skewfall::detail {
namespace {

/// Of one region, in sight.
constexpr std::size_t most_region_parts = std::size_t{1} << 21;

/// In pixels. Within these, no product overflows.
constexpr double farthest_pixel = 1e100;
constexpr double least_radius = 1e-9;

[[noreturn]] void throw_too_many_parts(const ColoredRegion& region) {
    throw Error{
        {.message = fmt::format("{} has more than {} parts in view",
                                region.name.empty() ? "a region" : fmt::format("the region \"{}\"", region.name),
                                most_region_parts),
         .remedy = "draw fewer shapes at once"}};
}

Tape::Op op_of(SetOperation operation) {
    if (operation == SetOperation::unite) return Tape::Op::unite;
    return operation == SetOperation::intersect ? Tape::Op::intersect : Tape::Op::differ;
}

/// For each step, how many it comes to once its shared parts are repeated.
std::vector<double> unshared_sizes(const FlatRegion& flat) {
    std::vector<double> sizes;
    sizes.reserve(flat.steps.size());
    for (const FlatRegion::Step& step : flat.steps)
        sizes.push_back(step.shape.primitive != nullptr ? 1 : 1 + sizes[step.first.step] + sizes[step.second.step]);
    return sizes;
}

class Tracer {
public:
    Tracer(const UserRect& seen, PixelSize target, const Box2& patch)
        : to_corner_{.offset = {-seen.left, -seen.bottom}},
          to_pixels_{.scale = {target.width / seen.width(), target.height / seen.height()}},
          patch_{patch} {}

    /// Returns false if the region shares too many of its parts.
    bool add(const ColoredRegion& region) {
        const Box2 window = to_corner_.undo(to_pixels_.undo(patch_.grown({1, 1})));
        const auto judge = [&](const PlacedPrimitive& shape) {
            return shape.primitive->hairline() ? Cover::part : shape.cover(window);
        };
        const std::optional<FlatRegion> flat = flatten(region.region, window, most_region_parts, judge);
        if (!flat) throw_too_many_parts(region);
        if (flat->result.constant()) {
            if (flat->result.inverted) tape_.add_wash(premultiplied_vector(region.color));
            return true;
        }
        const std::vector<double> sizes = unshared_sizes(*flat);
        const bool one_pixel = patch_.high - patch_.low == glm::dvec2{1};
        if (one_pixel && sizes.back() > most_region_parts) throw_too_many_parts(region);
        if (!one_pixel && sizes.back() > 1024 + 4 * static_cast<double>(sizes.size())) return false;
        add_steps(*flat, sizes);
        tape_.add_paint(premultiplied_vector(region.color));
        return true;
    }

    [[nodiscard]] Tape take() { return std::move(tape_); }

private:
    /// The larger operand goes first, which keeps the shader's stack shallow.
    void add_steps(const FlatRegion& flat, std::span<const double> sizes) {
        struct Task {
            FlatRegion::Value value;
            bool operands_added = false;
        };
        for (std::vector<Task> tasks{{flat.result}}; !tasks.empty();) {
            const auto [value, operands_added] = tasks.back();
            const FlatRegion::Step& step = flat.steps[value.step];
            if (step.shape.primitive == nullptr && !operands_added) {
                tasks.back().operands_added = true;
                const bool first_is_larger = sizes[step.first.step] >= sizes[step.second.step];
                tasks.push_back({first_is_larger ? step.second : step.first});
                tasks.push_back({first_is_larger ? step.first : step.second});
                continue;
            }
            tasks.pop_back();
            if (operands_added) tape_.steps.push_back({op_of(step.operation)});
            else add_shape(*step.shape.primitive, to_pixels_ * (to_corner_ * step.shape.transform));
            if (value.inverted) tape_.steps.push_back({Tape::Op::invert});
        }
    }

    void add_shape(const Primitive& shape, const Transform& transform) {
        const auto place = [&](glm::dvec2 point) {
            return glm::clamp(transform.apply(point), -farthest_pixel, farthest_pixel);
        };
        const auto radii = [&](double radius) {
            return glm::clamp(transform.stretch({radius, radius}), least_radius, farthest_pixel);
        };
        points_.clear();
        for (const glm::dvec2 point : shape.points()) points_.push_back(place(point));
        switch (shape.kind()) {
            case Primitive::Kind::disc: tape_.add_oval({place({0, 0}), radii(1)}); break;
            case Primitive::Kind::polygon: add_polygon(points_); break;
            case Primitive::Kind::stroke: add_stroke(shape.hairline() ? glm::dvec2{0.5} : radii(shape.radius())); break;
        }
    }

    /// The last of `points` repeats the first.
    void add_polygon(std::span<const glm::dvec2> points) {
        const std::size_t first = tape_.edges.size();
        for (std::size_t index = 1; index < points.size(); ++index) {
            const glm::dvec2 from = points[index - 1];
            const glm::dvec2 to = points[index];
            if (from.y < to.y) tape_.edges.push_back({from, to});
            if (from.y > to.y) tape_.edges.push_back({to, from});
        }
        tape_.add_outline(first);
    }

    /// The track of an oval pen: the pen at each point, and a band between each two.
    void add_stroke(glm::dvec2 pen) {
        const Box2 reach = patch_.grown(pen);
        tape_.add_oval({points_.front(), pen});
        for (std::size_t index = 1; index < points_.size(); ++index) {
            const glm::dvec2 from = points_[index - 1];
            const glm::dvec2 to = points_[index];
            if (from == to || !reach.meets({glm::min(from, to), glm::max(from, to)})) continue;
            const glm::dvec2 run = (to - from) / pen;
            const glm::dvec2 side = glm::dvec2{-run.y, run.x} / std::hypot(run.x, run.y) * pen;
            add_polygon(std::array{from + side, to + side, to - side, from - side, from + side});
            tape_.steps.push_back({Tape::Op::unite});
            tape_.add_oval({to, pen});
            tape_.steps.push_back({Tape::Op::unite});
        }
    }

    // Apart, so that what is far from the origin is moved back before it is magnified.
    Transform to_corner_;
    Transform to_pixels_;
    Box2 patch_;
    Tape tape_;
    std::vector<glm::dvec2> points_;  ///< Of the present shape, in pixels.
};

}  // namespace

std::optional<Tape> trace(const Picture& picture, const UserRect& seen, PixelSize target, const Box2& patch) {
    Tracer tracer{seen, target, patch};
    for (const ColoredRegion& region : std::views::reverse(picture.regions))
        if (region.color.a > 0 && !tracer.add(region)) return std::nullopt;
    return tracer.take();
}

}  // namespace skewfall::detail
