#include <array>
#include <cmath>
#include <vector>

#include <game/board/match_layout.hpp>

#include "support/catch.hpp"

using namespace skewfall;

namespace {

bool rect_holds(const CanvasRect& outer, const CanvasRect& inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom() && inner.width >= 0 && inner.height >= 0;
}

bool rects_overlap(const CanvasRect& a, const CanvasRect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

game::Layout layout_of(const CanvasRect& area, const rules::Mode& mode, const Cabinet& projection = {},
                       game::ThemeWalls walls = {}) {
    const game::Theme theme{.cabinet = projection, .walls = std::move(walls)};
    return game::lay_out(area, mode, game::ViewStyle{theme});
}

}  // namespace

TEST_CASE("any board fits any window, with no part over another") {
    const glm::vec2 window = GENERATE(glm::vec2{480, 360}, glm::vec2{800, 600}, glm::vec2{1280, 720},
                                      glm::vec2{3840, 2160}, glm::vec2{601, 1333}, glm::vec2{3440, 700});
    const glm::ivec2 board = GENERATE(glm::ivec2{10, 20}, glm::ivec2{20, 14}, glm::ivec2{4, 4}, glm::ivec2{4, 90},
                                      glm::ivec2{120, 6}, glm::ivec2{512, 490});
    const float angle = GENERATE(45.0f, 225.0f);
    const float thickness = GENERATE(0.36f, 1.0f);
    CAPTURE(window.x, window.y, board.x, board.y, angle, thickness);
    const CanvasRect area{0, 0, window.x, window.y};
    const game::Layout layout =
        layout_of(area, {.columns = board.x, .rows = board.y}, {.angle_degrees = angle}, {.thickness = thickness});

    const std::array parts{layout.well,     layout.hold,  layout.next, layout.callouts,
                           layout.progress, layout.score, layout.hints};
    for (std::size_t first = 0; first < parts.size(); ++first) {
        CAPTURE(first);
        CHECK(rect_holds(area, parts[first]));
        for (std::size_t second = 0; second < first; ++second) CHECK_FALSE(rects_overlap(parts[first], parts[second]));
    }
    CHECK_FALSE(rects_overlap(layout.header, layout.hold));

    // A tetromino spawns in the two rows above the board.
    const CanvasRect& visible = layout.board;
    CHECK(rect_holds(layout.well, {visible.x, visible.y - 2 * layout.cell, visible.width, 2 * layout.cell}));
    CHECK(layout.preview_cell * 4.35f < layout.next.width);
    CHECK(layout.preview_cell * 2.35f < layout.preview_pitch);
    if (layout.cell >= 1)
        for (const float length : {layout.cell, visible.x, visible.y}) CHECK(length == std::floor(length));
}

TEST_CASE("the usual board takes most of the window's height") {
    const float height = GENERATE(600.0f, 720.0f, 2160.0f);
    CHECK(layout_of({0, 0, height * 4 / 3, height}, {}).well.height > 0.87f * height);
}

TEST_CASE("a mode with no hold or previews has no panels for them") {
    const game::Layout layout = layout_of({0, 0, 1280, 720}, {.previews = 0, .hold = false});
    CHECK(layout.hold.height == 0);
    CHECK(layout.next.height == 0);
}

TEST_CASE("the boards of a match fit any window, with no part over another", "[match]") {
    const glm::vec2 window = GENERATE(glm::vec2{480, 360}, glm::vec2{1280, 720}, glm::vec2{3840, 2160},
                                      glm::vec2{601, 1333}, glm::vec2{3440, 700});
    const glm::ivec2 board = GENERATE(glm::ivec2{10, 20}, glm::ivec2{20, 14}, glm::ivec2{4, 4}, glm::ivec2{4, 90});
    const std::size_t boards = GENERATE(2U, 3U, 4U);
    const float angle = GENERATE(45.0f, 225.0f);
    CAPTURE(window.x, window.y, board.x, board.y, boards, angle);
    const CanvasRect area{0, 0, window.x, window.y};
    const game::Theme theme{.cabinet = {.angle_degrees = angle}};
    const game::MatchLayout layout =
        game::lay_out_match(area, boards, {.columns = board.x, .rows = board.y}, game::ViewStyle{theme});

    std::vector parts{layout.header};
    for (const game::SeatLayout& seat : std::span{layout.seats}.first(boards)) {
        parts.insert(parts.end(),
                     {seat.game.well, seat.game.hold, seat.game.next, seat.game.callouts, seat.meter, seat.plate});
        if (!seat.compact) parts.insert(parts.end(), {seat.rates, seat.counts});
        CHECK(seat.game.cell == layout.seats.front().game.cell);
    }
    int faults = 0;
    for (std::size_t first = 0; first < parts.size(); ++first) {
        faults += rect_holds(area, parts[first]) ? 0 : 1;
        for (std::size_t second = 0; second < first; ++second)
            faults += rects_overlap(parts[first], parts[second]) ? 1 : 0;
    }
    CHECK(faults == 0);
}
