#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <skewfall/geometry/detail/primitive.hpp>

namespace skewfall::detail {
namespace {

double square_of(glm::dvec2 vector) { return glm::dot(vector, vector); }

double square_to_box(glm::dvec2 point, const Box2& box) {
    return square_of(glm::clamp(point, box.low, box.high) - point);
}

double square_to_edge(glm::dvec2 point, glm::dvec2 from, glm::dvec2 to) {
    const glm::dvec2 along = to - from;
    const double length = square_of(along);
    const double share = length > 0 ? std::clamp(glm::dot(point - from, along) / length, 0.0, 1.0) : 0;
    return square_of(point - from - share * along);
}

bool edge_meets(glm::dvec2 from, glm::dvec2 to, const Box2& box) {
    if (!box.meets({glm::min(from, to), glm::max(from, to)})) return false;
    const glm::dvec2 normal{from.y - to.y, to.x - from.x};
    const glm::dvec2 low = normal * (box.low - from);
    const glm::dvec2 high = normal * (box.high - from);
    const glm::dvec2 least = glm::min(low, high);
    const glm::dvec2 most = glm::max(low, high);
    return least.x + least.y <= 0 && most.x + most.y >= 0;
}

Cover disc_cover(const Box2& box) {
    if (square_to_box({0, 0}, box) > 1) return Cover::none;
    return square_of(box.magnitude()) <= 1 ? Cover::all : Cover::part;
}

}  // namespace

Primitive::Primitive(Kind kind, std::vector<glm::dvec2> points, double radius)
    : kind_{kind}, points_{std::move(points)}, radius_{radius} {
    if (kind_ == Kind::disc) extent_ = {glm::dvec2{-1}, glm::dvec2{1}};
    for (std::size_t edge = 0; edge + 1 < points_.size(); ++edge) {
        if (edge % run_length == 0) runs_.push_back({points_[edge], points_[edge]});
        runs_.back() = runs_.back() | Box2{points_[edge + 1], points_[edge + 1]};
    }
    for (const Box2& run : runs_) extent_ = extent_ | run.grown(glm::dvec2{radius_});
}

Cover Primitive::cover(const Box2& box) const {
    const Box2 padded = box.grown(rounding * extent_.magnitude());
    if (hairline() || !padded.meets(extent_)) return Cover::none;
    if (kind_ == Kind::disc) return disc_cover(padded);
    return kind_ == Kind::polygon ? polygon_cover(padded) : stroke_cover(padded);
}

template <class Visit> bool Primitive::any_edge_near(const Box2& box, const Visit& visit) const {
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        if (!runs_[run].meets(box)) continue;
        const std::size_t end = std::min((run + 1) * run_length, points_.size() - 1);
        for (std::size_t edge = run * run_length; edge < end; ++edge)
            if (visit(points_[edge], points_[edge + 1])) return true;
    }
    return false;
}

Cover Primitive::polygon_cover(const Box2& box) const {
    // If no edge meets the box, all of it is as one corner is: count the edges to that corner's right.
    const glm::dvec2 corner = box.low;
    bool inside = false;
    const Box2 swept{box.low, {extent_.high.x, box.high.y}};
    const bool met = any_edge_near(swept, [&](glm::dvec2 from, glm::dvec2 to) {
        if ((from.y > corner.y) != (to.y > corner.y) &&
            corner.x < from.x + (corner.y - from.y) / (to.y - from.y) * (to.x - from.x))
            inside = !inside;
        return edge_meets(from, to, box);
    });
    if (met) return Cover::part;
    return inside ? Cover::all : Cover::none;
}

Cover Primitive::stroke_cover(const Box2& box) const {
    const std::array<glm::dvec2, 4> corners{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
    const double reach = radius_ * radius_;
    const Box2 neighbourhood = box.grown(glm::dvec2{radius_});
    bool touched = false;
    const bool held = any_edge_near(neighbourhood, [&](glm::dvec2 from, glm::dvec2 to) {
        if (!edge_meets(from, to, neighbourhood)) return false;
        const auto within = std::ranges::count_if(
            corners, [&](glm::dvec2 corner) { return square_to_edge(corner, from, to) <= reach; });
        touched = touched || within > 0 || edge_meets(from, to, box) || square_to_box(from, box) <= reach ||
                  square_to_box(to, box) <= reach;
        return within == std::ssize(corners);
    });
    if (held) return Cover::all;
    return touched ? Cover::part : Cover::none;
}

}  // namespace skewfall::detail
