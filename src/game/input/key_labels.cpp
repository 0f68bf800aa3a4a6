#include <algorithm>

#include <game/input/key_labels.hpp>

namespace skewfall::game {
namespace {

std::string cap_label(Key key, const KeyNamer& namer) {
    switch (key) {
        case Key::left: return "←";
        case Key::right: return "→";
        case Key::up: return "↑";
        case Key::down: return "↓";
        case Key::escape: return "Esc";
        case Key::left_shift:
        case Key::right_shift: return "Shift";
        default: return namer(key);
    }
}

}  // namespace

std::vector<std::string> key_labels(const Bindings& bindings, const KeyNamer& namer, Control control) {
    std::vector<std::string> labels;
    for (const Binding& binding : bindings) {
        if (binding.control != control) continue;
        std::string label = cap_label(binding.key, namer);
        if (std::ranges::find(labels, label) == labels.end()) labels.push_back(std::move(label));
    }
    return labels;
}

}  // namespace skewfall::game
