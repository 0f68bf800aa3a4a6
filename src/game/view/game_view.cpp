#include <algorithm>

#include <skewfall/core/scope.hpp>

#include <game/hud/panels.hpp>
#include <game/view/game_view.hpp>
#include <game/view/well.hpp>

namespace skewfall::game {
namespace {

/// What shows through a gap is the side of the next block, so the gap reads as one only if that side is dark.
Cabinet with_dark_sides(Cabinet cabinet) {
    cabinet.shade_x = std::min(cabinet.shade_x, 0.4f);
    cabinet.shade_y = std::min(cabinet.shade_y, 0.5f);
    return cabinet;
}

}  // namespace

void GameView::reset() {
    playfield_.emplace(stage_.theme(), file_, game_);
    callouts_ = {};
}

void GameView::follow(Milliseconds time) {
    const Scope scope{"animation"};
    playfield_->follow(game_, time);
    for (const rules::Event& event : game_.events()) callouts_.apply(event, game_.mode(), playfield_->wardrobe());
}

void GameView::draw(Painter& painter, const Layout& layout) {
    const Pen pen{painter.canvas(), stage_.theme().colors, layout.unit};
    draw_well_back(pen, layout, game_.mode());
    draw_panels(pen, layout, game_);

    playfield_->arrange(game_, layout);
    painter.draw(playfield_->scene(), pixel_camera(painter.size(), layout.origin(), layout.cell),
                 file_.block_size < 1 ? with_dark_sides(stage_.projection) : stage_.projection);

    callouts_.draw(pen, layout, playfield_->scene().time());
}

}  // namespace skewfall::game
