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
    /// What a page asks of the board beside it.
    enum class Preview : std::uint8_t { none, silent, heard };

    SettingsPage() = default;
    SettingsPage(const SettingsPage&) = delete;
    SettingsPage& operator=(const SettingsPage&) = delete;
    virtual ~SettingsPage() = default;

    /// The selection comes in, moving `up` or `down`.
    virtual void enter(MenuMove direction) = 0;
    /// Says false if the move leaves the page, by its top or bottom. `repeats` counts up while its key is held.
    virtual bool move(MenuMove move, int repeats) = 0;
    /// Sees each event first, and says whether it took it. If so, the selection is now on the page.
    virtual bool take(const WindowEvent& event, bool selected) = 0;
    /// Whether it is waiting for a key to bind.
    [[nodiscard]] virtual bool listening() const { return false; }
    virtual void restore_defaults() = 0;

    /// The pointer then finds it there.
    virtual void draw(const UiPainter& ui, const CanvasRect& rect, bool selected) = 0;
    [[nodiscard]] virtual Preview preview() const = 0;

    // About what is selected on it.
    [[nodiscard]] virtual HelpText help_text() const = 0;
    [[nodiscard]] virtual std::vector<Hint> hints(Device device) const = 0;
};

}  // namespace skewfall::game
