#include <array>

#include <game/input/key_labels.hpp>

namespace skewfall::game {
namespace {

// clang-format off
constexpr auto pad_labels = std::to_array<const char*>({
    "A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "LS", "RS",
    "↑", "→", "↓", "←", "LT", "RT", "LS ↑", "LS →", "LS ↓", "LS ←", "RS ↑", "RS →", "RS ↓", "RS ←",
});
// clang-format on
static_assert(pad_labels.size() == pad_button_count);

}  // namespace

std::string button_label(Button which, const KeyNamer& namer) {
    if (const auto* button = std::get_if<PadButton>(&which)) return pad_labels[static_cast<std::size_t>(*button)];
    switch (const Key key = std::get<Key>(which)) {
        case Key::left: return "←";
        case Key::right: return "→";
        case Key::up: return "↑";
        case Key::down: return "↓";
        case Key::escape: return "Esc";
        case Key::left_shift: return "Shift";
        default: return namer(key);
    }
}

std::vector<std::string> key_labels(const Bindings& bindings, const KeyNamer& namer, Control control, Device device) {
    std::vector<std::string> labels;
    const bool has_left_shift = control_of(bindings, Key::left_shift) == control;
    for (const Button which : buttons_of(bindings, control, device))
        if (which != Button{Key::right_shift} || !has_left_shift) labels.push_back(button_label(which, namer));
    return labels;
}

}  // namespace skewfall::game
