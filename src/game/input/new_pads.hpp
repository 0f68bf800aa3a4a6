#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <skewfall/platform/pad.hpp>

namespace skewfall::game {

/// GLFW also lists touchpads, motion sensors and some mice and keyboards.
[[nodiscard]] bool looks_like_a_pad(const Joystick& joystick);

/// A button that is down on `now`, and was up on the same device among `before`.
[[nodiscard]] std::optional<std::size_t> newly_pressed(const Joystick& now, std::span<const Joystick> before);

/// Watches for pads that have no mapping, so that the game can offer to set them up.
class NewPads {
public:
    struct Changes {
        std::vector<std::string> plugged;  ///< Their names.
        bool pressed = false;              ///< For the first time since it was plugged in, so the offer is made once.
    };

    /// Call it in every frame. It allocates only when something has changed.
    [[nodiscard]] Changes update(std::span<const Joystick> joysticks);

private:
    std::vector<Joystick> before_;
    std::vector<int> pressed_slots_;
};

}  // namespace skewfall::game
