#include <algorithm>
#include <array>

#include <skewfall/formats/detail/voxels/terrain_colors.hpp>

namespace skewfall::detail {

Color terrain_color(float share) {
    constexpr std::array<Color, 6> stops{
        {{46, 125, 90}, {98, 170, 84}, {190, 198, 104}, {196, 152, 98}, {158, 140, 138}, {246, 246, 252}}};
    const float place = share * static_cast<float>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[below], stops[below + 1], place - static_cast<float>(below));
}

std::vector<Heightmap::Band> terrain_bands(const Heightmap& map) {
    const int steps = std::clamp(map.to - map.from, 1, 32);
    std::vector<Heightmap::Band> bands;
    for (int step = 0; step <= steps; ++step)
        bands.push_back({map.from + (map.to - map.from) * step / steps,
                         {.color = terrain_color(static_cast<float>(step) / static_cast<float>(steps))}});
    return bands;
}

}  // namespace skewfall::detail
