#include <algorithm>
#include <cmath>

#include <game/board/match_layout.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {
namespace {

// In units of a seat, but for the header.
constexpr float match_header_height = 52;
constexpr float seat_well_height = 600;
constexpr float seat_margin = 10;
constexpr float seat_gap = 8;
constexpr float meter_width = 14;
constexpr float meter_gap = 5;
constexpr float name_height = 44;
constexpr float readings_height = 132;
constexpr float compact_readings_height = 54;

/// A less usual arrangement must make the boards this much larger.
constexpr float worthwhile_gain = 1.15f;

struct Arrangement {
    std::size_t columns = 1;
    std::size_t rows = 1;
    bool compact = false;
    float well_width = 0;  ///< In units.
    float unit = 0;

    [[nodiscard]] float column_width() const { return compact ? 98 : 124; }
    [[nodiscard]] float plate_height() const { return name_height + (compact ? compact_readings_height : 0); }
    [[nodiscard]] glm::vec2 seat_size() const {
        const float panels = (compact ? 1.0f : 2.0f) * (column_width() + seat_gap);
        return {well_width + meter_width + meter_gap + panels + 2 * seat_margin,
                seat_well_height + seat_gap + plate_height() + seat_margin};
    }
};

Arrangement best_arrangement(const CanvasRect& room, std::size_t boards, float well_width) {
    Arrangement best;
    float best_worth = -1;
    for (const std::size_t rows : {1U, 2U}) {
        for (const bool compact : {false, true}) {
            Arrangement tried{(boards + rows - 1) / rows, rows, compact, well_width};
            const glm::vec2 fitting =
                glm::vec2{room.width, room.height} / (tried.seat_size() * glm::vec2{tried.columns, tried.rows});
            tried.unit = std::min(fitting.x, fitting.y);
            const float worth = tried.unit / (compact ? worthwhile_gain : 1) / (rows > 1 ? worthwhile_gain : 1);
            if (worth <= best_worth) continue;
            best = tried;
            best_worth = worth;
        }
    }
    return best;
}

/// `columns` spans the well's walls and the meter, from the left of the first to the right of the last.
void place_seat_panels(SeatLayout& seat, const CanvasRect& columns, const Arrangement& arrangement,
                       const rules::Mode& mode, const ViewStyle& style) {
    const auto px = [&](float units) { return std::round(units * arrangement.unit); };
    Layout& game = seat.game;
    const float width = px(arrangement.column_width());
    const float gap = px(seat_gap);
    const float left = columns.x - gap - width;
    const float right = columns.right() + gap;
    const float top = columns.y;
    const float plate_left = seat.compact ? columns.x : left;
    seat.plate = {plate_left, columns.bottom() + gap, right + width - plate_left, px(arrangement.plate_height())};

    if (seat.compact) {
        const CanvasRect hold{right, top, width, px(86)};
        const float next_top = mode.hold ? hold.bottom() + gap : top;
        place_previews(game, hold, {right, next_top, width, px(292)}, mode, style);
        game.callouts = {right, game.next.bottom(), width, columns.bottom() - game.next.bottom()};
        const CanvasRect row{seat.plate.x + px(14), seat.plate.y + px(name_height), seat.plate.width - px(28),
                             px(compact_readings_height)};
        seat.rates = {row.x, row.y, row.width * 0.63f, row.height};
        seat.counts = {seat.rates.right(), row.y, row.width - seat.rates.width, row.height};
        return;
    }
    seat.rates = {left, columns.bottom() - px(readings_height), width, px(readings_height)};
    seat.counts = {right, seat.rates.y, width, seat.rates.height};
    place_previews(game, {left, top, width, px(104)}, {right, top, width, seat.counts.y - gap - top}, mode, style);
    game.callouts = {left, game.hold.bottom(), width, seat.rates.y - game.hold.bottom()};
}

SeatLayout lay_out_seat(glm::vec2 corner, bool meter_on_right, const Arrangement& arrangement, const rules::Mode& mode,
                        const ViewStyle& style) {
    const float unit = arrangement.unit;
    const auto px = [unit](float units) { return std::round(units * unit); };
    const float before = seat_margin + (arrangement.compact ? 0 : arrangement.column_width() + seat_gap) +
                         (meter_on_right ? 0 : meter_width + meter_gap);
    const CanvasRect room{corner.x + before * unit, corner.y, arrangement.well_width * unit, seat_well_height * unit};
    SeatLayout seat{.game = lay_out_well(room, mode, style), .compact = arrangement.compact};
    seat.game.unit = unit;

    const CanvasRect& well = seat.game.well;
    const CanvasRect& board = seat.game.board;
    seat.meter = {meter_on_right ? well.right() + px(meter_gap) : well.x - px(meter_gap) - px(meter_width), board.y,
                  px(meter_width), board.height};

    // The panels line up with the well, unless the well is too short or too narrow for them.
    const float rim = std::round(board.y + std::min(seat.game.depth.y, 0.0f));
    const bool too_short = well.bottom() - rim < px(480);
    const float top = too_short ? std::round(room.y) + px(40) : rim;
    const float bottom = too_short ? std::round(room.bottom()) : well.bottom();
    const float slack = std::max(std::floor((px(260) - well.width) / 2), 0.0f);
    const float left = std::min(well.x, seat.meter.x) - slack;
    const float right = std::max(well.right(), seat.meter.right()) + slack;
    place_seat_panels(seat, {left, top, right - left, bottom - top}, arrangement, mode, style);
    return seat;
}

}  // namespace

MatchLayout lay_out_match(const CanvasRect& area, std::size_t boards, const rules::Mode& mode, const ViewStyle& style) {
    MatchLayout layout{.unit = interface_unit(area)};
    layout.header = {area.x, area.y, area.width, std::round(match_header_height * layout.unit)};
    const CanvasRect room{area.x, layout.header.bottom(), area.width, area.height - layout.header.height};

    // Measured at ten times the size, so that whole pixels hardly matter.
    const float well_width = lay_out_well({0, 0, 7000, 10 * seat_well_height}, mode, style).well.width / 10;
    const Arrangement arrangement = best_arrangement(room, boards, std::max(well_width + 2, 262.0f));
    const glm::vec2 size = arrangement.seat_size() * arrangement.unit;
    const float pitch = std::min(room.width / static_cast<float>(arrangement.columns), size.x * 1.2f);
    const float top = room.centre().y - size.y * static_cast<float>(arrangement.rows) / 2;
    for (std::size_t board = 0; board < boards; ++board) {
        const std::size_t row = board / arrangement.columns;
        const std::size_t in_row = std::min(arrangement.columns, boards - row * arrangement.columns);
        const float from_middle = static_cast<float>(board % arrangement.columns) - static_cast<float>(in_row - 1) / 2;
        const glm::vec2 corner{room.centre().x + from_middle * pitch - size.x / 2,
                               top + static_cast<float>(row) * size.y};
        layout.seats[board] = lay_out_seat(corner, arrangement.compact || from_middle < 0, arrangement, mode, style);
    }
    return layout;
}

}  // namespace skewfall::game
