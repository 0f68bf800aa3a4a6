#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <skewfall/geometry/region.hpp>

#include "support/dice.hpp"

namespace skewfall::test {

/// A region, and its meaning as the manual words it, which shares no code with it.
/// Every number is a small multiple of a quarter, so the meaning is exact on edges too.
struct ModelledRegion {
    Region region;
    std::function<bool(double, double)> holds;
};

inline double quarters(Dice& dice, int low, int high) { return dice.whole(4 * low, 4 * high) / 4.0; }

inline bool is_near_edge(UserPoint p, UserPoint a, UserPoint b, double radius) {
    const auto square = [](double x, double y) { return x * x + y * y; };
    if (std::min(square(p.x - a.x, p.y - a.y), square(p.x - b.x, p.y - b.y)) <= radius * radius) return true;
    const double length = square(b.x - a.x, b.y - a.y);
    const double along = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);
    const double across = (p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x);
    return along > 0 && along < length && across * across <= radius * radius * length;
}

inline bool is_in_polygon(UserPoint p, const std::vector<UserPoint>& corners) {
    bool odd = false;
    UserPoint a = corners.back();
    for (const UserPoint b : corners) {
        if (is_near_edge(p, a, b, 0)) return true;
        const double across = (p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x);
        if ((a.x <= p.x) != (b.x <= p.x) && (across > 0) == (b.x > a.x)) odd = !odd;  // A ray upward.
        a = b;
    }
    return odd;
}

inline ModelledRegion random_shape(Dice& dice) {
    const double a = quarters(dice, 1, 6);
    const double b = quarters(dice, 1, 6);
    std::vector<UserPoint> points(dice.one_in(8) ? 70 : 3 + dice.index(4));
    for (UserPoint& point : points) point = {quarters(dice, -6, 6), quarters(dice, -6, 6)};
    switch (dice.whole(0, 5)) {
        case 0:
            return {rectangle(a, b), [=](double x, double y) { return std::abs(x) <= a / 2 && std::abs(y) <= b / 2; }};
        case 1:
            return {ellipse(a, b), [=](double x, double y) { return x * x * b * b + y * y * a * a <= a * a * b * b; }};
        case 2:
            return {right_triangle(-a, b),
                    [=](double x, double y) { return x <= 0 && y >= 0 && y * a - x * b <= a * b; }};
        case 3: return {polygon(points), [=](double x, double y) { return is_in_polygon({x, y}, points); }};
        case 4:
            return {polyline(points, a / 2), [=](double x, double y) {
                        const auto is_near = [&](UserPoint from, UserPoint to) {
                            return is_near_edge({x, y}, from, to, a / 4);
                        };
                        return std::ranges::adjacent_find(points, is_near) != points.end();
                    }};
        default: return {dice.one_in(2) ? Region{} : polyline(points), [](double, double) { return false; }};
    }
}

inline ModelledRegion random_region(Dice& dice, int depth) {
    if (depth == 0) return random_shape(dice);
    const ModelledRegion a = random_region(dice, depth - 1);
    const int choice = dice.whole(0, 6);
    if (choice == 0) return {~a.region, [=](double x, double y) { return !a.holds(x, y); }};
    if (choice == 1) return {rotate_left(a.region), [=](double x, double y) { return a.holds(y, -x); }};
    if (choice == 2) {
        const UserPoint by{quarters(dice, -3, 3), quarters(dice, -3, 3)};
        return {translate(a.region, by.x, by.y), [=](double x, double y) { return a.holds(x - by.x, y - by.y); }};
    }
    if (choice == 3) {
        const UserPoint by{dice.one_of({-2.0, -1.0, 0.5, 2.0}), dice.one_of({-0.5, 1.0, 2.0})};
        return {scale(a.region, by.x, by.y), [=](double x, double y) { return a.holds(x / by.x, y / by.y); }};
    }
    const ModelledRegion b = dice.one_in(8) ? a : random_region(dice, dice.whole(0, depth - 1));
    if (choice == 4) return {a.region | b.region, [=](double x, double y) { return a.holds(x, y) || b.holds(x, y); }};
    if (choice == 5) return {a.region & b.region, [=](double x, double y) { return a.holds(x, y) && b.holds(x, y); }};
    return {a.region ^ b.region, [=](double x, double y) { return a.holds(x, y) != b.holds(x, y); }};
}

}  // namespace skewfall::test
