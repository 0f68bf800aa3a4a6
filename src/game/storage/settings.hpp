#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/geometry/projection.hpp>

#include <game/input/bindings.hpp>
#include <game/rules/mode.hpp>
#include <game/storage/versus_settings.hpp>

namespace skewfall::game {

/// The player's settings: plain data, which docs/settings.md describes.
struct Settings {
    // The limits that the file and the settings screen share.
    static constexpr int longest_time = 5000;  ///< Of the handling, in milliseconds.
    static constexpr int most_soft_drop = 1000;
    static constexpr int most_strength = 200;  ///< Of the ghost and the grid.
    static constexpr int least_frame_cap = 10;
    static constexpr int most_frame_cap = 10'000;

    rules::Handling handling;
    bool srs_plus = false;   ///< In place of plain SRS, in modes that leave the choice to the player.
    bool half_turns = true;  ///< Likewise.

    Bindings bindings = default_bindings();

    std::string theme = "default";     ///< A name in the catalogue, or the path of a file.
    std::optional<int> angle_degrees;  ///< Of the projection. With none, the theme's.
    std::optional<int> depth_percent;  ///< Likewise.
    int ghost_percent = 100;           ///< Of the theme's strength.
    int grid_percent = 100;            ///< Likewise.
    int visual_effects_percent = 100;
    bool reduced_motion = false;
    bool key_hints = true;  ///< During play. Menus always have theirs.

    int effects_percent = 80;
    int music_percent = 50;

    bool full_screen = false;
    std::string monitor;  ///< The name of the monitor for full screen. If empty, the one that the window is on.
    bool vsync = true;
    std::optional<bool> smooth_edges;  ///< With none, they are on unless the processor does the drawing.
    int frame_cap = 0;                 ///< Frames a second; 0 for none.

    std::string player_name = "Player";  ///< Shown to others in a match over a network. It may be any text.

    std::vector<std::filesystem::path> allowed_folders;  ///< Any theme or mode may read these, as with `--allow`.

    VersusSettings versus;

    /// A theme's projection, with the player's angle and depth.
    [[nodiscard]] Cabinet projection(Cabinet themed) const {
        if (angle_degrees) themed.angle_degrees = static_cast<float>(*angle_degrees);
        if (depth_percent) themed.depth_scale = static_cast<float>(*depth_percent) / 100;
        return themed;
    }

    [[nodiscard]] rules::RotationChoice rotation() const { return {srs_plus, half_turns}; }

    bool operator==(const Settings&) const = default;
};

}  // namespace skewfall::game
