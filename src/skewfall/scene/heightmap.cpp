#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <unordered_map>

#include <skewfall/scene/detail/block_budget.hpp>
#include <skewfall/scene/maps.hpp>

namespace skewfall {
namespace {

/// The height of a column's top block. Nothing, for a hole.
std::optional<int> ground_height(const Heightmap& map, float level) {
    if (level < 0 || std::isnan(level)) return std::nullopt;
    return map.from + static_cast<int>(std::lround(std::min<double>(level, 1) * (map.to - map.from)));
}

std::uint64_t heightmap_block_count(const Heightmap& map) {
    const std::int64_t sea_level = map.sea ? map.sea->to : map.from;
    std::int64_t count = 0;
    for (const float level : map.relief.levels)
        if (const std::optional<int> top = ground_height(map, level))
            count += std::max<std::int64_t>(*top, sea_level) - map.from + 1;
    return static_cast<std::uint64_t>(count);
}

/// The texel of the colour map that lies over the middle of a pixel of the relief. Where it is clear, it tints nothing.
Color column_tint(const Heightmap& map, int x, int row) {
    if (map.colors.size().empty()) return {};
    const auto stretched = [](std::int64_t at, std::int64_t size, std::int64_t onto) {
        return static_cast<int>((2 * at + 1) * onto / (2 * size));
    };
    const Color texel = map.colors.at(stretched(x, map.relief.size.width, map.colors.width()),
                                      stretched(row, map.relief.size.height, map.colors.height()));
    return mix({}, {texel.r, texel.g, texel.b}, static_cast<float>(texel.a) / 255);
}

class ColumnBuilder {
public:
    explicit ColumnBuilder(const Heightmap& map) : map_{&map}, bands_{map.bands} {
        if (bands_.empty()) bands_.emplace_back();
        std::ranges::stable_sort(bands_, {}, &Heightmap::Band::to);
        bands_.back().to = std::numeric_limits<int>::max();
        if (map.sea) voxels_.kinds.push_back(map.sea->block);
    }

    void add(int x, int y, int top, Color tint) {
        int z = map_->from;
        const auto stack_up_to = [&](int last, std::uint32_t kind) {
            voxels_.stacks.push_back({{x, y, z}, static_cast<std::uint32_t>(last - z + 1), kind});
            z = last + 1;
        };
        while (z <= top) {
            const auto band = std::ranges::lower_bound(bands_, z, {}, &Heightmap::Band::to);
            stack_up_to(std::min(band->to, top), tinted_kind(static_cast<std::size_t>(band - bands_.begin()), tint));
        }
        if (map_->sea && map_->sea->to > top) stack_up_to(map_->sea->to, sea_kind);
    }

    Voxels take() && { return std::move(voxels_); }

private:
    static constexpr std::uint32_t sea_kind = 0;

    std::uint32_t tinted_kind(std::size_t band, Color tint) {
        const std::uint64_t key = std::uint64_t{band} << 32U | std::bit_cast<std::uint32_t>(tint);
        const auto [entry, fresh] = kinds_.try_emplace(key, static_cast<std::uint32_t>(voxels_.kinds.size()));
        if (fresh) voxels_.kinds.emplace_back(bands_[band].block).color = bands_[band].block.color * tint;
        return entry->second;
    }

    const Heightmap* map_;
    std::vector<Heightmap::Band> bands_;                      ///< From the lowest.
    std::unordered_map<std::uint64_t, std::uint32_t> kinds_;  ///< By band and tint.
    Voxels voxels_;
};

}  // namespace

Result<Voxels> voxels_of(const Heightmap& map) {
    const auto [width, height] = map.relief.size;
    detail::expect(width >= 0 && height >= 0 && std::ssize(map.relief.levels) == std::int64_t{width} * height,
                   "voxels_of: expected a level for each pixel of the relief");
    detail::expect(detail::are_heights(map.from, map.to), "voxels_of: expected from <= to, within most_blocks of zero");
    if (const std::uint64_t count = heightmap_block_count(map); count > most_blocks)
        return detail::too_many_blocks("the heightmap", count, "lower its heights, or scale its image down");

    ColumnBuilder columns{map};
    for (int y = 0; y < height; ++y) {
        const int row = height - 1 - y;
        const auto levels = map.relief.levels.begin() + std::ptrdiff_t{row} * width;
        for (int x = 0; x < width; ++x)
            if (const std::optional<int> top = ground_height(map, levels[x]))
                columns.add(x, y, *top, column_tint(map, x, row));
    }
    return std::move(columns).take();
}

}  // namespace skewfall
