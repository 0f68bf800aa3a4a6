#pragma once

#include <optional>
#include <vector>

#include <game/board/effect_clips.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::game {

/// The blocks of the walls and floor round a board. Their colour shows the state of the game. The scene and the mode
/// must outlive them.
class Walls {
public:
    enum class State : std::uint8_t { normal, danger, lost };

    Walls(Scene& scene, const EffectClips& clips, const rules::Mode& mode, const ThemeWalls& look);

    /// In cells.
    void set_thickness(float thickness);
    /// With `reduced_motion`, nothing pulses or travels.
    void set_state(State state, bool reduced_motion);
    /// Sends a flash up the walls, which then show their state again.
    void flash(bool reduced_motion);
    /// Call it after each `Scene::advance_to`.
    void animate();

    [[nodiscard]] State state() const { return state_; }

private:
    struct WallBlock {
        Entity block;
        rules::Point cell;  ///< Just outside the board, or solid in a shaped well.
        int part = 0;       ///< Of those that share the cell, from the left or the bottom.
    };

    /// 1 along an axis on which `cell` is beyond the board, -1 if it is before it, and otherwise 0.
    [[nodiscard]] glm::vec2 outwards_of(rules::Point cell) const;
    /// Each block's delay grows with its height, up to `climb` at the top.
    void play(ClipId clip, Playback playback, Milliseconds climb);
    void show_state();

    Scene& scene_;
    EffectClips clips_;
    const rules::Mode& mode_;
    int parts_;  ///< The blocks along one cell of a wall: as many as keep its art about square.
    std::vector<WallBlock> blocks_;
    Entity glow_;
    float thickness_ = 0;
    State state_ = State::normal;
    bool reduced_motion_ = false;
    std::optional<Milliseconds> flashing_until_;
};

}  // namespace skewfall::game
