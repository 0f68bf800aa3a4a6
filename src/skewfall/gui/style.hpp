#pragma once

#include <cmath>

#include <imgui.h>

namespace skewfall::gui {

/// The colours of the game's default theme.
namespace ink {
inline constexpr ImU32 text = IM_COL32(242, 243, 255, 255);
inline constexpr ImU32 dim = IM_COL32(160, 164, 208, 255);
inline constexpr ImU32 accent = IM_COL32(255, 210, 74, 255);
inline constexpr ImU32 danger = IM_COL32(255, 84, 104, 255);
inline constexpr ImU32 good = IM_COL32(56, 240, 196, 255);
inline constexpr ImU32 blue = IM_COL32(88, 140, 255, 255);
inline constexpr ImU32 panel = IM_COL32(11, 12, 32, 255);
inline constexpr ImU32 well = IM_COL32(255, 255, 255, 12);
inline constexpr ImU32 edge = IM_COL32(255, 255, 255, 28);
inline constexpr ImU32 control = IM_COL32(52, 54, 104, 255);
inline constexpr ImU32 lit_control = IM_COL32(88, 92, 150, 255);

[[nodiscard]] constexpr ImU32 with_alpha(ImU32 color, ImU32 alpha) {
    return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}
}  // namespace ink

/// Gives the current context our typeface, colours and spacing, for lines of text `line_height` pixels high.
void apply_gui_style(float line_height);

/// `lines` lines of text, in whole pixels: the unit of every length.
[[nodiscard]] inline float em(float lines) { return std::round(lines * ImGui::GetFontSize()); }

/// A line in the large, heavy face, for headline numbers.
void headline_text(const char* text, ImU32 color = ink::text);

}  // namespace skewfall::gui
