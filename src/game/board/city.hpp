#pragma once

#include <vector>

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// At these angles every edge steps evenly across the pixels.
inline constexpr Orbit city_projection{
    .azimuth_degrees = 45, .elevation_degrees = 30, .shade_x = 0.8f, .shade_y = 1.15f};

/// Points of the city's scene where something moves.
inline constexpr glm::vec3 windmill_hub{-31, 7.5f, 23.6f};
inline constexpr glm::vec3 lighthouse_lamp{22, 11, -31.5f};

/// The world behind the board: a lake, woods, mountains, and a town that gains a building with each level.
/// All are opaque unit blocks at whole coordinates, which cost the least to draw. It needs no GL.
class City {
public:
    /// An empty one.
    City() = default;
    explicit City(const ThemeColors& colors);

    /// Adds or removes buildings.
    void set_level(int level);

    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    ThemeColors colors_;
    Scene scene_;
    std::vector<std::vector<Entity>> buildings_;  ///< Those that stand, in the order in which they are built.
};

}  // namespace skewfall::game
