#include <algorithm>
#include <map>
#include <utility>

#include <glm/common.hpp>
#include <glm/ext/vector_int2_sized.hpp>

#include <skewfall/formats/detail/tiled/overlap_levels.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Twice the usual rectangle, unless the largest would then fill too many bins.
double overlap_bin_size(std::span<const MapRect> rects) {
    double sum = 0;
    double longest = 0;
    for (const MapRect& rect : rects) {
        const double side = std::max(rect.size.x, rect.size.y);
        sum += side;
        longest = std::max(longest, side);
    }
    return std::max({1.0, 2 * sum / static_cast<double>(rects.size()), longest / 64});
}

bool rects_overlap(const MapRect& first, const MapRect& second) {
    constexpr double rounding = 1e-6;
    const glm::dvec2 depth = (first.size + second.size) / 2.0 - glm::abs(first.center - second.center);
    return depth.x > rounding && depth.y > rounding;
}

}  // namespace

std::vector<std::uint32_t> overlap_levels(std::span<const MapRect> rects) {
    std::vector<std::uint32_t> levels(rects.size());
    if (rects.empty()) return levels;
    const double bin_size = overlap_bin_size(rects);
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::uint32_t>> bins;
    for (std::uint32_t index = 0; index < rects.size(); ++index) {
        const MapRect& rect = rects[index];
        const glm::i64vec2 first{glm::floor((rect.center - rect.size / 2.0) / bin_size)};
        const glm::i64vec2 last{glm::floor((rect.center + rect.size / 2.0) / bin_size)};
        for (std::int64_t y = first.y; y <= last.y; ++y) {
            for (std::int64_t x = first.x; x <= last.x; ++x) {
                std::vector<std::uint32_t>& bin = bins[{y, x}];
                charge(Cost::drawing, 4 * block_in_pixels + bin.size());
                for (const std::uint32_t earlier : bin) {
                    if (!rects_overlap(rect, rects[earlier])) continue;
                    levels[earlier] = std::max(levels[earlier], 1U);
                    levels[index] = std::max(levels[index], levels[earlier] + 1);
                }
                bin.push_back(index);
            }
        }
    }
    return levels;
}

}  // namespace skewfall::detail
