#pragma once

#include <span>

#include <glm/vec2.hpp>

#include <skewfall/scene/clip.hpp>

#include <game/rules/game.hpp>

namespace skewfall::game {

/// Gives the well weight: it recoils from a hard drop, a clear and rising garbage, and leans while the piece is pushed
/// against a wall.
class WellMotion {
public:
    /// `time` is on the game's clock.
    void follow(const rules::Game& game, std::span<const rules::Event> events, Milliseconds time);

    /// From the well's place of rest, in cells, with y down. Each part is less than a third of a cell.
    [[nodiscard]] glm::vec2 offset() const { return {lean_, recoil_at(time_)}; }

private:
    [[nodiscard]] float recoil_at(Milliseconds time) const;
    void push(float cells, Milliseconds time);

    Milliseconds time_{0};
    Milliseconds pushed_at_{0};
    float push_ = 0;  ///< How far the last push moves the well down.
    float lean_ = 0;
};

}  // namespace skewfall::game
