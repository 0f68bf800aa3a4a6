#pragma once

#include <functional>
#include <string>
#include <vector>

#include <game/input/bindings.hpp>

namespace skewfall::game {

/// What the user's keyboard prints at a key: `Window::key_label`.
using KeyNamer = std::function<std::string(Key)>;

/// What to print on the caps of the keys of `control`, best known first. Twins, such as the Shift keys, count as one.
[[nodiscard]] std::vector<std::string> key_labels(const Bindings& bindings, const KeyNamer& namer, Control control);

}  // namespace skewfall::game
