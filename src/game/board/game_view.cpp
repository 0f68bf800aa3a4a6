#include <algorithm>
#include <utility>

#include <glm/common.hpp>

#include <skewfall/core/scope.hpp>

#include <game/board/game_view.hpp>
#include <game/board/panels.hpp>
#include <game/board/theme_art.hpp>
#include <game/board/theme_picture.hpp>

namespace skewfall::game {
namespace {

void draw_well_back(const UiPainter& ui, const CanvasRect& board) {
    Color lit = mix(ui.colors.well, ui.colors.background, 0.22f);
    lit.a = ui.colors.well.a;
    ui.canvas.rect(board, {.color = ui.colors.well, .bottom_color = lit});
}

void draw_well_picture(Painter& painter, const Layout& layout, const ThemePicture& picture, Milliseconds time) {
    if (!picture.clip || layout.cell < 1) return;
    SharedSprite sprite = sample(*picture.clip, time);
    sprite.tint = faded(sprite.tint, 1 - picture.dim);
    const bool covers = picture.fit == PictureFit::cover;
    // It is flushed by itself, so that nothing else is lost if the GPU refuses it.
    painter.flush();
    draw_fitted(painter.canvas(), covers ? cropped_to(sprite, layout.board) : sprite,
                covers ? PictureFit::stretch : picture.fit, layout.board, glm::vec2{layout.cell});
    painter.flush();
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

/// Draws a patch of unlike blocks, too small to cover a pixel. The shader for a stack is then built in the first frame,
/// and not in the middle of play.
void warm_up_stack(Painter& painter, Scene scene, ClipId clip, View view) {
    for (int cell = 0; cell < 9; ++cell)
        scene.spawn(
            {.position = {cell % 3, cell / 3, 0}, .color = cell % 2 == 0 ? Color{} : Color{0, 0, 0}, .clip = clip});
    view.camera = pixel_camera(painter.size(), {1, 1}, 0.01f);
    painter.draw(scene, view);
}

}  // namespace

void GameView::reset() {
    playfield_.emplace(style_, file_, game_);
    callouts_ = {};
    lights_ = {};
    motion_ = {};
    revision_ = style_.revision();
}

void GameView::follow(Milliseconds time) {
    const Scope scope{"animation"};
    std::span<const rules::Event> events = game_.events();
    if (revision_ != style_.revision() || std::ranges::any_of(events, &rules::Event::is<rules::Undone>)) {
        reset();
        events = {};
    }
    playfield_->set_least_opacity(least_opacity_);
    playfield_->follow(game_, events, time);
    motion_.follow(game_, events, time);
    for (const rules::Event& event : events) {
        callouts_.apply(event, game_, playfield_->clip_table());
        lights_.apply(event, game_, playfield_->clip_table());
    }
    style_.level = game_.tally().level;
}

Layout GameView::moved(Layout layout) const {
    const glm::vec2 offset = glm::round(motion_.offset() * style_.show() * layout.cell);
    for (CanvasRect* const rect : {&layout.board, &layout.well}) {
        rect->x += offset.x;
        rect->y += offset.y;
    }
    return layout;
}

void GameView::draw(Painter& painter, const Layout& layout) {
    draw_back(painter, layout);
    draw_blocks(painter, layout);
    draw_callouts(painter, layout);
}

void GameView::draw_back(Painter& painter, const Layout& layout) {
    if (revision_ != style_.revision()) reset();
    const UiPainter ui = themed_ui(painter, style_.theme(), layout.unit);
    const Layout now = moved(layout);
    const Milliseconds time = playfield_->scene().time();
    draw_well_back(ui, now.board);
    draw_well_picture(painter, now, style_.theme().well, style_.reduced_motion ? Milliseconds{0} : time);
    ui.fill({now.board.x, now.board.y, now.board.width, ui.px(1)}, faded(ui.colors.wall, 0.6f));
    lights_.draw(ui.faded_to(style_.show()), now, game_, time);
    if (layout.has_panels()) draw_panels(ui, layout, game_);
}

void GameView::draw_blocks(Painter& painter, const Layout& layout) {
    const Layout now = moved(layout);
    playfield_->arrange(game_, now);
    const View view{.camera = pixel_camera(painter.size(), now.origin(), now.cell),
                    .projection = lit_for_board(style_.projection, file_),
                    .background = std::nullopt,
                    .light = style_.theme().light};
    if (!std::exchange(warmed_up_, true))
        warm_up_stack(painter, style_.art().new_scene(), clip_table().of({0}).locked.clip, view);
    painter.draw(playfield_->scene(), view);
}

void GameView::draw_callouts(Painter& painter, const Layout& layout) const {
    if (!layout.has_panels()) return;
    callouts_.draw(themed_ui(painter, style_.theme(), layout.unit), layout.callouts,
                   {.time = playfield_->scene().time(),
                    .in_danger = playfield_->walls().state() == Walls::State::danger,
                    .reduced_motion = style_.show() == 0});
}

}  // namespace skewfall::game
