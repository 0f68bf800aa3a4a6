#pragma once

#include <vector>

#include <game/view/board_view.hpp>
#include <game/view/figure_view.hpp>
#include <game/view/layout.hpp>
#include <rules/game.hpp>

namespace skewfall::game {

/// The one scene that holds all the blocks of a game: walls, stack, piece, ghost and previews. It needs no GL.
/// A unit is a cell of the board. The theme and the file must outlive it.
class Playfield {
public:
    Playfield(const Theme& theme, const GameFile& file, const rules::Game& game);
    Playfield(const Playfield&) = delete;
    Playfield& operator=(const Playfield&) = delete;
    ~Playfield() = default;

    /// Acts on the game's events, which it must see once each, and moves the scene on to the game's `time`.
    void follow(const rules::Game& game, Milliseconds time);
    /// Places what depends on the size of the picture, and the loose figures.
    void arrange(const rules::Game& game, const Layout& layout);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Wardrobe& wardrobe() const { return wardrobe_; }
    [[nodiscard]] const BoardView& board() const { return board_; }
    [[nodiscard]] const FigureView& piece() const { return piece_; }
    [[nodiscard]] const FigureView& ghost() const { return ghost_; }

private:
    void arrange_walls(float thickness);
    void arrange_piece(const rules::Game& game, BlockFit fit);
    void arrange_previews(const rules::Game& game, const Layout& layout);
    [[nodiscard]] FigurePose preview_pose(rules::FigureIndex figure, const Layout& layout, glm::vec2 centre) const;
    void show(FigureView& view, const std::optional<FigurePose>& pose) {
        view.show(scene_, wardrobe_, file_.mode, pose);
    }

    const Theme& theme_;
    const GameFile& file_;
    Scene scene_;
    Wardrobe wardrobe_;
    BoardView board_;
    FigureView piece_;
    FigureView ghost_;
    FigureView held_;
    std::vector<FigureView> previews_;
    std::vector<Entity> walls_;
    float wall_thickness_ = 0;
};

}  // namespace skewfall::game
