#pragma once

#include <span>
#include <string>
#include <vector>

#include <game/input/key_labels.hpp>
#include <game/rules/mode.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

struct Hint {
    std::vector<std::string> keys;
    std::string text;
};

/// The best known key for each action that `mode` allows.
[[nodiscard]] std::vector<Hint> brief_hints(const Bindings& bindings, const KeyNamer& namer, const rules::Mode& mode,
                                            Device device = Device::keyboard);
/// Every key for each of those actions.
[[nodiscard]] std::vector<Hint> full_hints(const Bindings& bindings, const KeyNamer& namer, const rules::Mode& mode,
                                           Device device = Device::keyboard);
/// The keys that work on every screen.
[[nodiscard]] std::vector<Hint> window_hints(const Bindings& bindings, const KeyNamer& namer, Device device);

/// In one line through the middle of `rect`, smaller if they need to be.
void draw_hint_line(UiPainter ui, const CanvasRect& rect, std::span<const Hint> hints, TextAlign align);
/// One under another, spread over `rect`.
void draw_hint_table(const UiPainter& ui, const CanvasRect& rect, std::span<const Hint> hints);

}  // namespace skewfall::game
