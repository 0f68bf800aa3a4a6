#include <algorithm>
#include <cmath>

#include <game/board/layout.hpp>
#include <game/rules/movement.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {
namespace {

// In units of the interface.
constexpr float edge_margin = 8;
constexpr float header_height = 62;
constexpr float hints_height = 46;
constexpr float column_width = 144;
constexpr float column_gap = 16;
constexpr float least_column_height = 560;
constexpr float caption_height = 32;
constexpr float panel_foot = 10;
constexpr float hold_height = 112;
constexpr float progress_height = 214;
constexpr float score_height = 142;
constexpr float largest_cell = 64;
constexpr float largest_preview_cell = 23;
constexpr float largest_preview_pitch = 70;

float whole_if_possible(float pixels) { return pixels >= 1 ? std::floor(pixels) : pixels; }

/// The width that the meter of incoming garbage takes with its gap, in units.
float meter_room(const rules::Mode& mode) { return mode.garbage_timer ? 19 : 0; }

glm::vec2 largest_figure(const rules::Mode& mode) {
    glm::vec2 largest{1};
    for (const rules::Figure& figure : mode.figures) {
        const rules::Bounds box = rules::bounds(figure);
        largest = glm::max(largest, glm::vec2{box.width(), box.height()});
    }
    return largest;
}

/// From the front of a block one pixel wide to its back; y points down.
glm::vec2 receding_pixels(const ViewStyle& style) { return glm::vec2{recession(style.projection)} * glm::vec2{1, -1}; }

void place_well(Layout& layout, const CanvasRect& room, const rules::Mode& mode, const ViewStyle& style) {
    const glm::vec2 receding = receding_pixels(style);
    const float wall_cells = style.theme().walls.thickness;
    const glm::vec2 visible{mode.columns, mode.rows};
    const glm::vec2 inside = glm::vec2{mode.columns, well_rows(mode)} + glm::abs(receding);
    const glm::vec2 walls{2, 1};
    const glm::vec2 fitting = glm::vec2{room.width, room.height} / (inside + walls * wall_cells);
    layout.cell = whole_if_possible(std::min({fitting.x, fitting.y, largest_cell * layout.unit}));
    layout.wall = std::max(std::floor(wall_cells * layout.cell), 2.0f);
    layout.depth = receding * layout.cell;

    const glm::vec2 size = glm::ceil(inside * layout.cell + walls * layout.wall);
    const glm::vec2 corner = glm::round(room.centre() - size / 2.0f);
    layout.well = {corner.x, corner.y, size.x, size.y};
    const float left = corner.x + layout.wall + std::round(std::max(-layout.depth.x, 0.0f));
    const float bottom = layout.well.bottom() - layout.wall - std::round(std::max(layout.depth.y, 0.0f));
    layout.board = {left, bottom - visible.y * layout.cell, visible.x * layout.cell, visible.y * layout.cell};
}

/// The columns of panels line up with the well, unless the well is too short for them.
void place_columns(Layout& layout, const rules::Mode& mode, const ViewStyle& style) {
    const auto px = [&](float units) { return std::round(units * layout.unit); };
    const float rim = std::round(layout.board.y + std::min(layout.depth.y, 0.0f));
    const float height = std::min(std::max(layout.well.bottom() - rim, px(least_column_height)),
                                  layout.hints.y - layout.header.bottom());
    const float top = std::max(std::min(std::round((rim + layout.well.bottom() - height) / 2), layout.hints.y - height),
                               layout.header.bottom());
    const float width = px(column_width);
    const float gap = px(column_gap);
    layout.meter = {layout.well.x - px(meter_room(mode)), layout.board.y, px(meter_room(mode) * 0.74f),
                    layout.board.height};
    const float left = layout.meter.x - gap - width;
    const float right = layout.well.right() + gap;

    layout.progress = {left, top + height - px(progress_height), width, px(progress_height)};
    layout.score = {right, top + height - px(score_height), width, px(score_height)};
    place_previews(layout, {left, top, width, px(hold_height)}, {right, top, width, layout.score.y - gap - top}, mode,
                   style);
    layout.callouts = {left, layout.hold.bottom(), width, layout.progress.y - layout.hold.bottom()};
}

}  // namespace

int well_rows(const rules::Mode& mode) {
    int top = mode.rows;
    for (std::size_t index = 0; index < mode.figures.size(); ++index) {
        const rules::Piece piece = rules::spawned(mode, static_cast<rules::FigureIndex>(index));
        top = std::max(top, piece.position.y + rules::bounds(mode.figures[index]).high.y + 1);
    }
    return top;
}

glm::vec2 Layout::hold_centre() const { return hold.centre() + glm::vec2{0, (caption_height - panel_foot) * unit / 2}; }

glm::vec2 Layout::preview_centre(std::size_t index) const {
    return {next.centre().x, next.y + caption_height * unit + (static_cast<float>(index) + 0.5f) * preview_pitch};
}

void place_previews(Layout& layout, const CanvasRect& hold_room, const CanvasRect& next_room, const rules::Mode& mode,
                    const ViewStyle& style) {
    const float unit = layout.unit;
    const auto previews = static_cast<float>(mode.previews);
    const float trim = std::round((caption_height + panel_foot) * unit);
    layout.hold = hold_room;
    if (!mode.hold) layout.hold.height = 0;
    layout.preview_pitch = std::min(largest_preview_pitch * unit, (next_room.height - trim) / std::max(previews, 1.0f));
    layout.next = next_room;
    layout.next.height = mode.previews > 0 ? std::round(trim + previews * layout.preview_pitch) : 0;

    const glm::vec2 slot{next_room.width * 0.81f, std::min(layout.preview_pitch * 0.82f, hold_room.height - trim)};
    const glm::vec2 fitting = slot / (largest_figure(mode) + glm::abs(receding_pixels(style)));
    layout.preview_cell = whole_if_possible(std::min({fitting.x, fitting.y, largest_preview_cell * unit}));
}

Layout lay_out_well(const CanvasRect& area, const rules::Mode& mode, const ViewStyle& style) {
    Layout layout{.unit = area.height / 720};
    place_well(layout, area, mode, style);
    return layout;
}

Layout lay_out(const CanvasRect& area, const rules::Mode& mode, const ViewStyle& style) {
    Layout layout{.unit = interface_unit(area)};
    const float unit = layout.unit;

    layout.header = {area.x, area.y, area.width, std::round(header_height * unit)};
    const float hints_top = area.bottom() - std::round(hints_height * unit);
    layout.hints = {area.x, hints_top, area.width, area.bottom() - hints_top};

    const float side = (edge_margin + column_width + column_gap + meter_room(mode)) * unit;
    const float top = area.y + edge_margin * unit;
    place_well(layout, {area.x + side, top, area.width - 2 * side, (area.height - (edge_margin + hints_height) * unit)},
               mode, style);
    place_columns(layout, mode, style);
    return layout;
}

}  // namespace skewfall::game
