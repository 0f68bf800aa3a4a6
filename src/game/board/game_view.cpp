#include <algorithm>
#include <cmath>

#include <skewfall/core/scope.hpp>

#include <game/board/game_view.hpp>
#include <game/board/panels.hpp>

namespace skewfall::game {
namespace {

void draw_well_back(const UiPainter& ui, const Layout& layout, const rules::Mode& mode) {
    const CanvasRect& board = layout.board;
    Color lit = mix(ui.colors.well, ui.colors.background, 0.22f);
    lit.a = ui.colors.well.a;
    ui.canvas.rect(board, {.color = ui.colors.well, .bottom_color = lit});
    const float line = ui.px(0.8f);
    const float half = std::floor(line / 2);
    const bool has_grid = layout.cell >= 6 * line;
    for (int x = 1; has_grid && x < mode.columns; ++x)
        ui.fill({board.x + static_cast<float>(x) * layout.cell - half, board.y, line, board.height}, ui.colors.grid);
    for (int y = 1; has_grid && y < mode.rows; ++y)
        ui.fill({board.x, board.y + static_cast<float>(y) * layout.cell - half, board.width, line}, ui.colors.grid);
    ui.fill({board.x, board.y, board.width, ui.px(1)}, faded(ui.colors.wall, 0.6f));
}

Cabinet lit_for_board(Cabinet cabinet, const GameFile& file) {
    // A theme's shade is for tops, which face the light. Where the projection shows undersides, they are in shadow.
    if (recession(cabinet).y < 0) cabinet.shade_y = std::min(cabinet.shade_y, cabinet.shade_x * 0.7f);
    // A gap shows the side of the next block, so it looks like a gap only if that side is dark.
    if (file.block_size < 1) {
        cabinet.shade_x = std::min(cabinet.shade_x, 0.4f);
        cabinet.shade_y = std::min(cabinet.shade_y, 0.5f);
    }
    return cabinet;
}

}  // namespace

void GameView::reset() {
    playfield_.emplace(style_, file_, game_);
    callouts_ = {};
    revision_ = style_.revision();
}

void GameView::follow(Milliseconds time) {
    const Scope scope{"animation"};
    std::span<const rules::Event> events = game_.events();
    if (revision_ != style_.revision() || std::ranges::any_of(events, &rules::Event::is<rules::Undone>)) {
        reset();
        events = {};
    }
    playfield_->follow(game_, events, time);
    for (const rules::Event& event : events) callouts_.apply(event, game_.mode(), playfield_->clip_table());
}

void GameView::draw(Painter& painter, const Layout& layout) {
    if (revision_ != style_.revision()) reset();
    const UiPainter ui{painter.canvas(), style_.theme().colors, layout.unit};
    draw_well_back(ui, layout, game_.mode());
    if (layout.has_panels()) draw_panels(ui, layout, game_);

    playfield_->arrange(game_, layout);
    painter.draw(playfield_->scene(), pixel_camera(painter.size(), layout.origin(), layout.cell),
                 lit_for_board(style_.projection, file_));

    if (layout.has_panels())
        callouts_.draw(ui, layout.callouts,
                       {.time = playfield_->scene().time(),
                        .in_danger = playfield_->walls().state() == Walls::State::danger,
                        .reduced_motion = style_.reduced_motion});
}

}  // namespace skewfall::game
