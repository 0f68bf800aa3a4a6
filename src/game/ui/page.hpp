#pragma once

#include <optional>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The frame of a screen that fills the window: a heading with a way back, room for content, and a strip for hints.
struct Page {
    UiPainter ui;
    CanvasRect back;     ///< A click here goes back.
    CanvasRect content;  ///< Centred; at least 712 by 570 units, and at most 1040 wide.
    CanvasRect hints;    ///< For `draw_hint_line`.
};

/// How long a page or a dialog takes to fade in. Its screen counts as animating until then.
inline constexpr Milliseconds entrance_time{180};

/// It fades in while its `age` is under `entrance_time`.
[[nodiscard]] Page draw_page(Painter& painter, const Theme& theme, std::string_view heading, Milliseconds age);

/// A card in the middle of the window, and the painter for its content.
struct Dialog {
    UiPainter ui;
    CanvasRect content;
};

/// Dims the window and draws a card with room for `content_units`. It rises and fades in while its `age` is small.
[[nodiscard]] Dialog draw_dialog(Painter& painter, const Theme& theme, glm::vec2 content_units, Milliseconds age);

/// Shades the foot of `area`, and returns the room there for a line of hints.
[[nodiscard]] CanvasRect draw_hint_strip(const UiPainter& ui, const CanvasRect& area);

void draw_selection(const UiPainter& ui, const CanvasRect& row);

/// Wraps `words` to `style.room`, and returns the height. The last line allowed takes all the remaining words.
/// `anchor` is on the first baseline. With none, the text is only measured.
float draw_paragraph(const UiPainter& ui, std::optional<glm::vec2> anchor, std::string_view words,
                     const LabelStyle& style, int most_lines);

void draw_back_button(const UiPainter& ui, const CanvasRect& rect);

}  // namespace skewfall::game
