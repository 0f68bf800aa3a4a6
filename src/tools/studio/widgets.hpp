#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/core/color.hpp>
#include <skewfall/gui/text.hpp>

#include <tools/studio/navigator.hpp>

// The studio's widgets. Call these while a Gui is building.
namespace skewfall::studio {

namespace ink = gui::ink;
using gui::em;
using gui::ShortText;

/// A rectangle of the window, on whole pixels.
struct Area {
    ImVec2 low;
    ImVec2 high;

    [[nodiscard]] float width() const { return high.x - low.x; }
    [[nodiscard]] float height() const { return high.y - low.y; }
    [[nodiscard]] PixelSize size() const { return {static_cast<int>(width()), static_cast<int>(height())}; }
    [[nodiscard]] Area shrunk(float margin) const;
    [[nodiscard]] bool contains(ImVec2 point) const;
    [[nodiscard]] bool overlaps(const Area& other) const;

    // Each takes a strip from one side, and a gap after it, and returns the strip.
    Area cut_left(float length, float gap = 0);
    Area cut_right(float length, float gap = 0);
    Area cut_top(float length, float gap = 0);
    Area cut_bottom(float length, float gap = 0);
};

/// While it lives, widgets go into `area`, which scrolls if they need more.
class Panel {
public:
    Panel(const char* id, const Area& area, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();
};

[[nodiscard]] ImU32 gui_color(Color color);

/// Text that wraps at the panel's edge.
void paragraph(std::string_view text, ImU32 color = ink::text);
/// One line at `place`, cut short with dots if it is wider than `room`.
void draw_label(ImVec2 place, float room, std::string_view text, ImU32 color);
/// The title of a group of controls.
void section(const char* title);
/// Explains the last widget while the pointer is on it.
void hint(const char* text);

/// Starts a row with a dim label, and makes the next widget fill the rest.
void field(const char* label);
/// A button that is lit while it is the one `chosen`.
bool choice(const char* label, bool chosen, float width = 0);
/// The width of each of `count` widgets that share the rest of a row.
[[nodiscard]] float share_of_row(int count);

/// Buttons that share the rest of a row. True if one was pressed, even the one that was lit.
template <class Value> bool choice_row(Value& value, std::initializer_list<std::pair<const char*, Value>> options) {
    const float width = share_of_row(static_cast<int>(options.size()));
    bool pressed = false;
    for (const auto& option : options) {
        if (&option != options.begin()) ImGui::SameLine();
        if (!choice(option.first, value == option.second, width)) continue;
        value = option.second;
        pressed = true;
    }
    return pressed;
}

enum class Icon : std::uint8_t { play, pause, step_back, step_forward };
bool icon_button(const char* id, Icon icon);

/// `value` with the fewest decimals that show a change of `fineness`.
[[nodiscard]] std::string rounded_text(double value, double fineness);

/// What the pointer does to a picture in one frame. Lengths are in pixels.
struct Gesture {
    PixelPoint pointer;   ///< From the picture's corner.
    bool hovers = false;  ///< The pointer is on the picture, with no button down.
    bool grabs = false;   ///< A drag may start here.
    PixelPoint drag;      ///< With the left or middle button.
    PixelPoint right_drag;
    double zoom = 1;       ///< From the wheel.
    bool go_home = false;  ///< A double click.
};

/// For a picture that fills `area`, which must not be empty. The area is then the last widget.
[[nodiscard]] Gesture gesture_on(const char* id, const Area& area);

/// Pans and zooms a flat picture as `gesture` says.
void steer(Navigator& navigator, const Gesture& gesture, const Camera& home, PixelSize target,
           double most_zoom = Navigator::usual_most_zoom);

}  // namespace skewfall::studio
