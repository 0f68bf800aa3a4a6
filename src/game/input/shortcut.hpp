#pragma once

#include <string>

#include <game/input/button.hpp>
#include <game/input/key_labels.hpp>

namespace skewfall::game {

/// A fixed key, and the pad's button that does the same, on one screen.
struct Shortcut {
    Key key;
    PadButton button;

    [[nodiscard]] bool pressed_in(const WindowEvent& event) const {
        const std::optional<Button> which = pressed_by(event);
        return which == Button{key} || which == Button{button};
    }
    [[nodiscard]] std::string label(Device device, const KeyNamer& namer) const {
        return button_label(device == Device::pad ? Button{button} : Button{key}, namer);
    }
};

}  // namespace skewfall::game
