#pragma once

#include <functional>
#include <optional>
#include <string>

#include <skewfall/scene/sprite.hpp>

#include <game/rules/joins.hpp>

// A connected sheet holds the fronts of one kind of block for each way of being joined, in 4 by 6 square cells.
// Columns join nothing, right, both ways and left. The first four rows join down, both ways, up and nothing, and have
// no inner corners. The last two hold the bends and branches that have them. docs/themes.md shows one.
namespace skewfall::game {

inline constexpr int connected_columns = 4;
inline constexpr int connected_rows = 6;

[[nodiscard]] bool is_connected_sheet(PixelSize size);

/// The column and row of the cell for `joins`. If no cell has just its inner corners, it is the one with none.
[[nodiscard]] rules::Point connected_cell(rules::Joins joins);

/// The quarter of a square `cell` that holds `corner`.
[[nodiscard]] TexelRect quarter_of(TexelRect cell, const rules::JoinCorner& corner);

/// A sheet of what `draw` gives for each cell's joins. Its pictures must be squares of one size.
[[nodiscard]] Image draw_connected_sheet(const std::function<Image(rules::Joins)>& draw);

/// `sheet`, with each cell shrunk by a whole factor if it is larger than `longest`.
[[nodiscard]] Image reduced_sheet(Image sheet, int longest);

/// As `sprite_of`, but the usual filter is the one for the size of a cell.
[[nodiscard]] SharedSprite sheet_sprite_of(Image sheet, std::optional<Filter> filter = {}, std::string source = {});

/// The front of a block with `joins`, from a clip whose frames are all sheets. If no cell fits, it is assembled from
/// quarters of several. A frame that is flipped or turned gives the cell that has `joins` afterwards.
[[nodiscard]] SharedClip joined_clip(SharedClip sheets, rules::Joins joins);

/// A white outline round a faint fill, as the ghost for connected art that has none.
[[nodiscard]] SharedClip outline_sheet();

}  // namespace skewfall::game
