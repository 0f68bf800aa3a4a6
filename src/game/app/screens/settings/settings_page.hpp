#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <game/input/key_labels.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>

namespace skewfall::game {

/// A line or two at the foot of a page.
struct HelpText {
    std::string text;
    bool is_warning = false;
};

/// What one tab of the SettingsScreen shows. It changes the context's settings at once.
class SettingsPage {
public:
    /// Whether the practice board shows beside the page, and whether it has sound.
    enum class Preview : std::uint8_t { none, silent, heard };

    SettingsPage() = default;
    SettingsPage(const SettingsPage&) = delete;
    SettingsPage& operator=(const SettingsPage&) = delete;
    virtual ~SettingsPage() = default;

    /// Called when the selection enters the page, moving `up` or `down`.
    virtual void enter(MenuMove direction) = 0;
    /// Returns false if the move leaves the page at its top or bottom. `repeats` counts up while the key is held.
    virtual bool move(MenuMove move, int repeats) = 0;
    /// Gets each event first, and returns whether it used the event. If so, the selection is now on the page.
    virtual bool take(const WindowEvent& event, bool selected) = 0;
    /// Whether it is waiting for a key to bind, or for the rest of a number.
    [[nodiscard]] virtual bool listening() const { return false; }
    virtual void restore_defaults() = 0;

    /// Mouse events use the positions from the last draw.
    virtual void draw(const UiPainter& ui, const CanvasRect& rect, bool selected) = 0;
    [[nodiscard]] virtual Preview preview() const = 0;

    // These describe the selected row.
    [[nodiscard]] virtual HelpText help_text() const = 0;
    [[nodiscard]] virtual std::vector<Hint> hints(Device device) const = 0;
};

}  // namespace skewfall::game
