#pragma once

#include <optional>
#include <vector>

#include <game/board/effect_clips.hpp>
#include <game/rules/mode.hpp>

namespace skewfall::game {

/// The blocks of the walls and floor round a board. They tell how the game is going without covering any of it.
/// The scene and the mode must outlive it.
class Walls {
public:
    enum class State : std::uint8_t { normal, danger, lost };

    Walls(Scene& scene, const EffectClips& clips, const rules::Mode& mode);

    /// In cells.
    void set_thickness(float thickness);
    /// With `gently`, nothing throbs or travels.
    void set_state(State state, bool reduced_motion);
    /// Sends a light up them, after which they go back to their mood.
    void flash(bool reduced_motion);
    /// Call it after each `Scene::advance_to`.
    void animate();

    [[nodiscard]] State state() const { return state_; }

private:
    struct WallBlock {
        Entity block;
        rules::Point cell;  ///< Just outside the board, or solid in a shaped well.
    };

    /// Each stone begins as much of `climb` later as it is high.
    void play(ClipId clip, Playback playback, Milliseconds climb);
    void show_state();

    Scene& scene_;
    EffectClips clips_;
    const rules::Mode& mode_;
    std::vector<WallBlock> blocks_;
    Entity glow_;
    float thickness_ = 0;
    State state_ = State::normal;
    bool reduced_motion_ = false;
    std::optional<Milliseconds> flashing_until_;
};

}  // namespace skewfall::game
