#include <game/hud/panels.hpp>
#include <game/view/game_view.hpp>
#include <game/view/well.hpp>

namespace skewfall::game {

void GameView::follow(Milliseconds time) {
    playfield_.follow(game_, time);
    for (const rules::Event& event : game_.events()) callouts_.apply(event, game_.mode(), playfield_.wardrobe());
}

void GameView::draw(Painter& painter, const Layout& layout) {
    const Pen pen{painter.canvas(), theme_.colors, layout.unit};
    draw_well_back(pen, layout, game_.mode());
    draw_panels(pen, layout, game_);

    playfield_.arrange(game_, layout);
    painter.draw(playfield_.scene(), pixel_camera(painter.size(), layout.origin(), layout.cell), theme_.cabinet);

    callouts_.draw(pen, layout, playfield_.scene().time());
}

}  // namespace skewfall::game
