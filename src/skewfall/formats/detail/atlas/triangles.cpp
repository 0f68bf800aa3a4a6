#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <skewfall/formats/detail/atlas/triangles.hpp>

namespace skewfall::detail {
namespace {

/// Of `count` pixels from `start`, the range of those whose centres are from `low` to `high`, counted from `start`.
std::pair<int, int> centres_between(double low, double high, int start, int count) {
    constexpr double rounding = 1e-6;
    const auto clamped = [count](double place) { return static_cast<int>(std::clamp<double>(place, 0, count)); };
    const int first = clamped(std::ceil(low - start - 0.5 - rounding));
    return {first, std::max(first, clamped(std::floor(high - start + 0.5 + rounding)))};
}

std::pair<int, int> rows_of_triangle(const AtlasTriangle& triangle, TexelRect rect) {
    const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
    return centres_between(top, bottom, rect.y, rect.height);
}

std::pair<int, int> columns_of_triangle(const AtlasTriangle& triangle, TexelRect rect, int row) {
    const double y = rect.y + row + 0.5;
    double left = std::numeric_limits<double>::infinity();
    double right = -left;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const AtlasPoint from = triangle[corner];
        const AtlasPoint to = triangle[(corner + 1) % 3];
        if (from.y == to.y || y < std::min(from.y, to.y) || y > std::max(from.y, to.y)) continue;
        const double x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        left = std::min(left, x);
        right = std::max(right, x);
    }
    return centres_between(left, right, rect.x, rect.width);
}

}  // namespace

std::vector<std::uint8_t> triangle_coverage(const AtlasFrame& frame) {
    const std::ptrdiff_t width = frame.rect.width;
    std::vector<std::uint8_t> covered(static_cast<std::size_t>(width * frame.rect.height));
    for (const AtlasTriangle& triangle : frame.triangles)
        for (auto [row, end] = rows_of_triangle(triangle, frame.rect); row < end; ++row) {
            const auto [left, right] = columns_of_triangle(triangle, frame.rect, row);
            std::fill_n(covered.begin() + row * width + left, right - left, std::uint8_t{1});
        }
    return covered;
}

std::uint64_t coverage_cost(const AtlasFrame& frame) {
    std::uint64_t rows = 0;
    for (const AtlasTriangle& triangle : frame.triangles) {
        const auto [first, end] = rows_of_triangle(triangle, frame.rect);
        rows += static_cast<std::uint64_t>(end - first);
    }
    return rows * static_cast<std::uint64_t>(16 + frame.rect.width / 16);
}

}  // namespace skewfall::detail
