#include <utility>

#include <game/view/playfield.hpp>
#include <game/view/well.hpp>

namespace skewfall::game {
namespace {

Scene scene_at(Milliseconds time) {
    Scene scene;
    scene.advance_to(time);
    return scene;
}

FigurePose pose_on_board(const rules::Piece& piece, BlockFit fit) {
    return {.figure = piece.figure,
            .orientation = piece.orientation,
            .origin = {piece.position.x, piece.position.y},
            .fit = fit};
}

/// A resting piece darkens as its lock delay runs out. It does so in steps, as a scene keeps every colour it is given.
Color lock_tint(int lock_permille) {
    const auto level = static_cast<std::uint8_t>(255 - lock_permille / 100 * 9);
    return {level, level, level};
}

}  // namespace

Playfield::Playfield(const Theme& theme, const GameFile& file, const rules::Game& game)
    : theme_{theme},
      file_{file},
      scene_{scene_at(game.time())},
      wardrobe_{scene_, theme, file},
      board_{scene_, wardrobe_, file, game.board()},
      previews_(game.previews().size()) {}

void Playfield::follow(const rules::Game& game, Milliseconds time) {
    scene_.advance_to(time);
    for (const rules::Event& event : game.events()) board_.apply(event);
    board_.animate();
}

void Playfield::arrange(const rules::Game& game, const Layout& layout) {
    const BlockFit fit = fit_on_pixels(file_.block_size, layout.cell);
    board_.set_fit(fit);
    arrange_walls(layout.wall / layout.cell);
    arrange_piece(game, fit);
    arrange_previews(game, layout);
}

void Playfield::arrange_walls(float thickness) {
    if (std::exchange(wall_thickness_, thickness) == thickness) return;
    for (const Entity block : walls_) scene_.destroy(block);
    walls_ = build_walls(scene_, file_.mode, thickness, theme_.colors.wall);
}

void Playfield::arrange_piece(const rules::Game& game, BlockFit fit) {
    std::optional<FigurePose> piece;
    std::optional<FigurePose> ghost;
    if (const auto falling = game.piece()) {
        piece = pose_on_board(*falling, fit);
        piece->tint = lock_tint(game.lock_permille());
    }
    if (const auto landing = game.ghost(); file_.mode.ghost && landing && landing != game.piece()) {
        ghost = pose_on_board(*landing, fit);
        ghost->manner = FigurePose::Manner::ghost;
    }
    show(piece_, piece);
    show(ghost_, ghost);
}

void Playfield::arrange_previews(const rules::Game& game, const Layout& layout) {
    for (std::size_t index = 0; index < previews_.size(); ++index)
        show(previews_[index], preview_pose(game.previews()[index], layout, layout.preview_centre(index)));

    std::optional<FigurePose> held;
    if (const auto figure = game.held()) {
        held = preview_pose(*figure, layout, layout.hold_centre());
        if (game.piece() && !game.can_hold()) held->manner = FigurePose::Manner::spent;
    }
    show(held_, held);
}

FigurePose Playfield::preview_pose(rules::FigureIndex figure, const Layout& layout, glm::vec2 centre) const {
    const rules::Bounds box = rules::bounds(file_.mode.figures[figure]);
    const float scale = layout.preview_cell / layout.cell;
    const glm::vec2 size = glm::vec2{box.width(), box.height()} * layout.preview_cell;
    const glm::vec2 top_left = glm::round(centre - (size + layout.depth * scale) / 2.0f);
    const glm::vec2 origin = top_left + glm::vec2{0.5 - box.low.x, 0.5 + box.high.y} * layout.preview_cell;
    return {.figure = figure,
            .origin = (origin - layout.origin()) * glm::vec2{1, -1} / layout.cell,
            .scale = scale,
            .fit = fit_on_pixels(file_.block_size, layout.preview_cell)};
}

}  // namespace skewfall::game
