#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <game/input/controls.hpp>
#include <game/ui/hints.hpp>

namespace skewfall::game {
namespace {

using rules::Action;

/// Neighbours with the same short name share a hint.
constexpr auto short_names = std::to_array<std::pair<Action, const char*>>({
    {Action::left, "Move"},
    {Action::right, "Move"},
    {Action::soft_drop, "Soft drop"},
    {Action::hard_drop, "Hard drop"},
    {Action::turn_anticlockwise, "Turn"},
    {Action::turn_clockwise, "Turn"},
    {Action::turn_half, "180°"},
    {Action::hold, "Hold"},
    {Action::undo, "Undo"},
});

constexpr float cap_spacing = 4;
constexpr float hint_spacing = 22;

bool mode_allows(const rules::Mode& mode, Action action) {
    if (action == Action::hold) return mode.hold;
    if (action == Action::hard_drop) return mode.hard_drop;
    if (action == Action::undo) return mode.undo > 0;
    return action != Action::turn_half || std::ranges::any_of(mode.figures, [](const rules::Figure& figure) {
               return !figure.kicks.at(rules::Orientation::spawn, rules::Turn::half).empty();
           });
}

LabelStyle hint_style(const UiPainter& ui) { return {.size = 13.5f, .color = ui.colors.dim_text}; }

float caps_width(const UiPainter& ui, const Hint& hint) {
    float width = 0;
    for (const std::string& key : hint.keys) width += ui.key_cap_width(key) + ui.px(cap_spacing);
    return width;
}

void draw_caps(const UiPainter& ui, glm::vec2 left, const Hint& hint) {
    for (const std::string& key : hint.keys) left.x += ui.key_cap(left, key) + ui.px(cap_spacing);
}

float hint_line_width(const UiPainter& ui, std::span<const Hint> hints) {
    float width = -ui.px(hint_spacing);
    for (const Hint& hint : hints)
        width += caps_width(ui, hint) + ui.px(3) + ui.measure(hint.text, hint_style(ui)) + ui.px(hint_spacing);
    return width;
}

}  // namespace

std::vector<Hint> brief_hints(const Bindings& bindings, const KeyNamer& namer, const rules::Mode& mode, Device device) {
    std::vector<Hint> hints;
    for (const auto& [action, name] : short_names) {
        const std::vector<std::string> keys = key_labels(bindings, namer, action, device);
        if (keys.empty() || !mode_allows(mode, action)) continue;
        if (hints.empty() || hints.back().text != name) hints.push_back({.text = name});
        if (action == Action::soft_drop && mode.soft_drop_locks) hints.back().text = "Lock";
        if (action == Action::hard_drop && !mode.hard_drop_locks) hints.back().text = "Drop";
        hints.back().keys.push_back(keys.front());
    }
    return hints;
}

std::vector<Hint> full_hints(const Bindings& bindings, const KeyNamer& namer, const rules::Mode& mode, Device device) {
    std::vector<Hint> hints;
    for (const auto& [action, name] : short_names)
        if (mode_allows(mode, action))
            hints.push_back({key_labels(bindings, namer, action, device), std::string{name_of(action).title}});
    return hints;
}

std::vector<Hint> window_hints(const Bindings& bindings, const KeyNamer& namer, Device device) {
    std::vector<Hint> hints{{key_labels(bindings, namer, Command::full_screen, device), "Full screen"},
                            {key_labels(bindings, namer, Command::screenshot, device), "Screenshot"}};
    std::erase_if(hints, [](const Hint& hint) { return hint.keys.empty(); });
    if (device == Device::keyboard) hints.push_back({{namer(Key::f3)}, "Profiler"});
    return hints;
}

void draw_hint_line(UiPainter ui, const CanvasRect& rect, std::span<const Hint> hints, TextAlign align) {
    if (const float width = hint_line_width(ui, hints); width > rect.width) ui.unit *= 0.97f * rect.width / width;
    const float slack = rect.width - hint_line_width(ui, hints);
    glm::vec2 at{rect.x, rect.centre().y};
    if (align != TextAlign::left) at.x += align == TextAlign::centre ? slack / 2 : slack;
    for (const Hint& hint : hints) {
        draw_caps(ui, at, hint);
        at.x += caps_width(ui, hint) + ui.px(3);
        at.x += ui.text(at + glm::vec2{0, ui.px(4.5f)}, hint.text, hint_style(ui)) + ui.px(hint_spacing);
    }
}

void draw_hint_table(const UiPainter& ui, const CanvasRect& rect, std::span<const Hint> hints) {
    const float pitch = rect.height / static_cast<float>(hints.size());
    float middle = rect.y + pitch / 2;
    for (const Hint& hint : hints) {
        ui.text({rect.x, std::round(middle) + ui.px(4.5f)}, hint.text, hint_style(ui));
        draw_caps(ui, {rect.right() - caps_width(ui, hint) + ui.px(cap_spacing), std::round(middle)}, hint);
        middle += pitch;
    }
}

}  // namespace skewfall::game
