#pragma once

#include <chrono>

namespace skewfall::rules {

using Milliseconds = std::chrono::milliseconds;
using Microseconds = std::chrono::microseconds;

/// The longest that any one delay of a mode or a handling may be.
inline constexpr Milliseconds max_delay = std::chrono::hours{1};

/// A cell, or a step between cells. The board's bottom left cell is (0, 0), and y points up.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

[[nodiscard]] constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

}  // namespace skewfall::rules
