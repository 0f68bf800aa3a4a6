#pragma once

#include <vector>

#include <game/board/board_effects.hpp>
#include <game/board/board_view.hpp>
#include <game/board/cell_marks.hpp>
#include <game/board/figure_view.hpp>
#include <game/board/layout.hpp>
#include <game/board/view_style.hpp>
#include <game/board/walls.hpp>
#include <game/rules/game.hpp>

namespace skewfall::game {

/// The one scene that holds all the blocks of a game: walls, stack, piece, ghost, previews and effects. It needs no GL.
/// A unit is a cell of the board. `style` and `file` must outlive it.
class Playfield {
public:
    Playfield(ViewStyle& style, const GameFile& file, const rules::Game& game);
    Playfield(const Playfield&) = delete;
    Playfield& operator=(const Playfield&) = delete;

    /// Applies the events since the last call, which must not include an undo, and advances to the game's `time`.
    void follow(const rules::Game& game, std::span<const rules::Event> events, Milliseconds time);
    /// Positions the piece, the ghost, the previews and everything that depends on the layout.
    void arrange(const rules::Game& game, const Layout& layout);
    /// Flashes the walls, and throws sparks from them.
    void celebrate();

    void set_least_opacity(float opacity) { board_.set_least_opacity(opacity); }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const BlockClipTable& clip_table() const { return clip_table_; }
    [[nodiscard]] const BoardView& board() const { return board_; }
    [[nodiscard]] const Walls& walls() const { return walls_; }
    [[nodiscard]] const CellMarks& marks() const { return marks_; }
    [[nodiscard]] const FigureView& piece() const { return piece_; }
    [[nodiscard]] const FigureView& ghost() const { return ghost_; }

private:
    void arrange_piece(const rules::Game& game, BlockFit fit);
    void arrange_ghost(const rules::Game& game, BlockFit fit);
    void arrange_previews(const rules::Game& game, const Layout& layout);
    [[nodiscard]] FigurePose preview_pose(rules::FigureIndex figure, const Layout& layout, glm::vec2 centre) const;
    void show(FigureView& view, const std::optional<FigurePose>& pose) {
        view.show(scene_, clip_table_, file_.mode, pose);
    }

    const ViewStyle& style_;
    const GameFile& file_;
    Scene scene_;
    BlockClipTable clip_table_;
    BoardView board_;
    Walls walls_;
    BoardEffects effects_;
    CellMarks marks_;
    FigureView piece_;
    FigureView ghost_;
    FigureView ghost_fill_;
    FigureView held_;
    std::vector<FigureView> previews_;
};

}  // namespace skewfall::game
