#pragma once

#include <functional>
#include <string>
#include <vector>

#include <game/input/bindings.hpp>

namespace skewfall::game {

/// What the user's keyboard prints at a key: `Window::key_label`.
using KeyNamer = std::function<std::string(Key)>;

/// What to print on the cap of a key or a pad's button.
[[nodiscard]] std::string button_label(Button which, const KeyNamer& namer);

/// The labels of the buttons of `control` on `device`, best known first. The two Shift keys count as one.
[[nodiscard]] std::vector<std::string> key_labels(const Bindings& bindings, const KeyNamer& namer, Control control,
                                                  Device device = Device::keyboard);

/// The labels of the buttons that accept and go back in every menu.
[[nodiscard]] inline std::string accept_label(Device device) { return device == Device::pad ? "A" : "Enter"; }
[[nodiscard]] inline std::string back_label(Device device) { return device == Device::pad ? "B" : "Esc"; }

}  // namespace skewfall::game
