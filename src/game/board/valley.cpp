#include <algorithm>
#include <cmath>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <game/board/valley.hpp>

namespace skewfall::game {
namespace {

/// From 0 to 1, and smooth over about one unit.
float smooth_noise(glm::vec2 point) {
    const glm::ivec2 low{glm::floor(point)};
    const glm::vec2 share = glm::smoothstep(0.0f, 1.0f, glm::fract(point));
    const auto row = [&](int y) { return std::lerp(chance_at({low.x, y}), chance_at({low.x + 1, y}), share.x); };
    return std::lerp(row(low.y), row(low.y + 1), share.y);
}

}  // namespace

float chance_at(glm::ivec2 point) {
    std::uint32_t bits =
        (static_cast<std::uint32_t>(point.x) + 7919U * static_cast<std::uint32_t>(point.y)) * 2654435761U;
    bits = (bits ^ (bits >> 15U)) * 2246822519U;
    return static_cast<float>((bits ^ (bits >> 13U)) & 1023U) / 1023;
}

int ground_height(glm::ivec2 place) {
    const glm::vec2 point{place};
    const float side = std::abs(point.x) / 64;
    const float rough = smooth_noise(point / 9.0f);
    const float shore = (point.y - 30 + 12 * side + 9 * (rough - 0.5f)) / 2.5f;
    const float island = 2.6f - glm::distance(glm::vec2{std::abs(point.x), point.y}, glm::vec2{53, 9}) / 2.6f;
    const float level = std::clamp(std::max(shore, island), -4.0f, float{village_height});
    if (point.y < 38) return static_cast<int>(std::lround(level));
    const float ridge = 0.45f + 0.75f * smooth_noise(point / 15.0f + 40.0f) + 0.3f * rough;
    return static_cast<int>(
        std::lround(level + glm::smoothstep(38.0f, 64.0f, point.y) * (2 + 11 * side * side) * ridge));
}

}  // namespace skewfall::game
