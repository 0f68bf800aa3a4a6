#include <algorithm>

#include <game/board/playfield.hpp>

namespace skewfall::game {
namespace {

Scene scene_at(const ThemeArt& art, Milliseconds time) {
    Scene scene = art.new_scene();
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

bool changes_board(const rules::Event& event) {
    return !event.is<rules::Moved>() && !event.is<rules::Turned>() && !event.is<rules::Spawned>();
}

Walls::State wall_state_of(const rules::Game& game) {
    if (game.ending()) return game.ending() == rules::Ending::goal_reached ? Walls::State::normal : Walls::State::lost;
    return game.in_danger() ? Walls::State::danger : Walls::State::normal;
}

}  // namespace

Playfield::Playfield(ViewStyle& style, const GameFile& file, const rules::Game& game)
    : style_{style},
      file_{file},
      scene_{scene_at(style.art(), game.time())},
      clip_table_{style.art(), file},
      board_{scene_, clip_table_, file, game, style.show()},
      walls_{scene_, style.art().effects(), file.mode, style.theme().walls},
      effects_{scene_, style.art().effects(), clip_table_, file.mode},
      marks_{scene_, file.mode, style.theme().colors},
      previews_(game.previews().size()) {
    walls_.set_state(wall_state_of(game), style.show() == 0);
    if (!game.mode().invisibility) marks_.shade_holes(game.board());
    board_.animate();
}

void Playfield::follow(const rules::Game& game, std::span<const rules::Event> events, Milliseconds time) {
    const bool reduced_motion = style_.show() == 0;
    scene_.advance_to(time);
    board_.set_show(style_.show());
    effects_.set_show(style_.show());
    for (const rules::Event& event : events) {
        board_.apply(event);
        effects_.apply(event);
    }
    if (!game.mode().invisibility && std::ranges::any_of(events, changes_board)) marks_.shade_holes(game.board());
    walls_.set_state(events.empty() ? walls_.state() : wall_state_of(game), reduced_motion);
    if (std::ranges::any_of(events, is_perfect_clear_or_win) ||
        std::ranges::any_of(events, &rules::Event::is<rules::LevelUp>))
        walls_.flash(reduced_motion);
    board_.animate();
    walls_.animate();
    effects_.animate();
}

void Playfield::arrange(const rules::Game& game, const Layout& layout) {
    const BlockFit fit = fit_on_pixels(file_.block_size, layout.cell);
    board_.set_fit(fit);
    walls_.set_thickness(layout.wall / layout.cell);
    marks_.show_grid(layout, style_.grid_strength);
    arrange_piece(game, fit);
    arrange_ghost(game, fit);
    arrange_previews(game, layout);
}

void Playfield::celebrate() {
    walls_.set_state(Walls::State::normal, style_.show() == 0);
    walls_.flash(style_.show() == 0);
    effects_.throw_sparks(scene_.time());
}

void Playfield::arrange_piece(const rules::Game& game, BlockFit fit) {
    std::optional<FigurePose> piece;
    if (const auto falling = game.piece()) {
        piece = pose_on_board(*falling, fit);
        piece->specials = game.piece_specials();
        piece->tint = lock_tint(game.lock_permille());
        if (file_.mode.glide && game.ghost() != falling)
            piece->origin.y -= static_cast<float>(game.fall_permille()) / 1000;
    }
    show(piece_, piece);
}

/// A weak ghost fades, and a strong one fills with the piece's own art.
void Playfield::arrange_ghost(const rules::Game& game, BlockFit fit) {
    const float strength = style_.ghost_strength;
    std::optional<FigurePose> ghost;
    std::optional<FigurePose> fill;
    if (const auto landing = game.ghost(); file_.mode.ghost && strength > 0 && landing && landing != game.piece()) {
        ghost = pose_on_board(*landing, fit);
        ghost->specials = game.piece_specials();
        ghost->manner = FigurePose::Manner::ghost;
        ghost->tint = faded({}, std::min(strength, 1.0f));
    }
    if (ghost && strength > 1) {
        fill = ghost;
        fill->manner = FigurePose::Manner::ghost_fill;
        fill->tint = faded({}, std::min(strength - 1, 1.0f) * 0.45f);
    }
    show(ghost_, ghost);
    show(ghost_fill_, fill);
}

void Playfield::arrange_previews(const rules::Game& game, const Layout& layout) {
    for (std::size_t index = 0; index < previews_.size(); ++index) {
        std::optional<FigurePose> next;
        if (layout.has_panels()) next = preview_pose(game.previews()[index], layout, layout.preview_centre(index));
        if (next) next->specials = game.preview_specials(index);
        show(previews_[index], next);
    }

    std::optional<FigurePose> held;
    if (const auto figure = game.held(); figure && layout.has_panels()) {
        held = preview_pose(*figure, layout, layout.hold_centre());
        held->specials = game.held_specials();
        if (game.piece() && !game.can_hold()) held->manner = FigurePose::Manner::greyed;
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
