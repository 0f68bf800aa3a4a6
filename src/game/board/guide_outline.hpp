#pragma once

#include <optional>
#include <span>

#include <game/board/layout.hpp>
#include <game/rules/units.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The front of a cell.
[[nodiscard]] CanvasRect cell_rect(const Layout& layout, rules::Point cell);

/// The visible cell whose front is at `pixel`.
[[nodiscard]] std::optional<rules::Point> cell_at(const Layout& layout, glm::vec2 pixel);

/// Outlines where a piece should go. The piece that is `next` stands out from the later ones.
void draw_guide_outline(const UiPainter& ui, const Layout& layout, std::span<const rules::Point> cells, Color color,
                        bool next);

}  // namespace skewfall::game
