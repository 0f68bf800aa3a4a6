#pragma once

#include <limits>
#include <string_view>

#include <game/theme/theme.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// The pixels in one unit of the interface, which is designed for an area 720 units high and at least 760 wide.
[[nodiscard]] float interface_unit(const CanvasRect& area);

/// How a line of text is set. Its size is in units.
struct LabelStyle {
    float size = 15;
    FontWeight weight = FontWeight::semibold;
    Color color;
    TextAlign align = TextAlign::left;
    float spacing = 0;                               ///< Between letters, in ems.
    float room = std::numeric_limits<float>::max();  ///< In pixels. Wider text shrinks, or else is cut short.
    bool tabular = false;                            ///< For numbers that change.
};

[[nodiscard]] constexpr LabelStyle bold(float size, Color color, float room = LabelStyle{}.room) {
    return {.size = size, .weight = FontWeight::extrabold, .color = color, .room = room};
}

/// Draws the parts of every screen, in the theme's colours and on whole pixels. Positions are in pixels.
struct UiPainter {
    Canvas& canvas;
    const ThemeColors& colors;
    float unit = 1;
    float opacity = 1;
    const PanelArt* panel_art = nullptr;  ///< With none, panels have a plain edge.

    /// `units` as whole pixels; never less than one.
    [[nodiscard]] float px(float units) const;
    [[nodiscard]] UiPainter faded_to(float share) const { return {canvas, colors, unit, opacity * share, panel_art}; }

    /// `anchor` is on the baseline. Both return the width.
    float text(glm::vec2 anchor, std::string_view words, const LabelStyle& style) const;
    [[nodiscard]] float measure(std::string_view words, const LabelStyle& style) const;
    /// Small, spaced capitals that name a panel or a number.
    void caption(glm::vec2 anchor, std::string_view capitals, TextAlign align = TextAlign::left,
                 float room = LabelStyle{}.room) const;

    /// Bold text that is centred across `rect`, with its baseline `drop` units below the middle.
    void label(const CanvasRect& rect, std::string_view words, float size, Color color, float drop = 4.5f,
               float room = LabelStyle{}.room) const;

    void fill(const CanvasRect& rect, Color color, float radius_units = 0) const;
    void panel(const CanvasRect& rect) const;
    /// A panel that hides what is behind it.
    void card(const CanvasRect& rect) const;
    void meter(const CanvasRect& rect, float share, Color color) const;

    /// A key with `label` on it, whose left edge has its middle at `left`. Both return the width.
    float key_cap(glm::vec2 left, std::string_view label) const;
    [[nodiscard]] float key_cap_width(std::string_view label) const;
};

/// With the theme's colours and its art for panels.
[[nodiscard]] inline UiPainter themed_ui(Painter& painter, const Theme& theme, float unit) {
    return {painter.canvas(), theme.colors, unit, 1, theme.panel ? &*theme.panel : nullptr};
}

}  // namespace skewfall::game
