#pragma once

#include <optional>

#include <game/board/callouts.hpp>
#include <game/board/clear_lights.hpp>
#include <game/board/playfield.hpp>
#include <game/board/view_style.hpp>
#include <game/board/well_motion.hpp>

namespace skewfall::game {

/// Draws a game: its blocks, panels and call-outs. It is cheap to construct, from a game in any state. The
/// constructor's arguments must outlive it.
class GameView {
public:
    GameView(ViewStyle& style, const GameFile& file, const rules::Game& game)
        : style_{style}, file_{file}, game_{game} {
        reset();
    }

    /// Rebuilds the view after the game has jumped or been assigned to. Clear its events first. Not needed for undo.
    void reset();
    /// Acts on the game's events, which the caller must then clear. `time` is on the game's clock.
    void follow(Milliseconds time);
    /// `layout` is from `lay_out` or `lay_out_well`, with the same style.
    void draw(Painter& painter, const Layout& layout);

    /// The three layers of `draw`, in order, for a view that draws between them.
    void draw_back(Painter& painter, const Layout& layout);
    void draw_blocks(Painter& painter, const Layout& layout);
    void draw_callouts(Painter& painter, const Layout& layout) const;

    /// `layout`, with the well where its recoil and lean have moved it, by whole pixels.
    [[nodiscard]] Layout moved(Layout layout) const;

    /// Lights up the walls, for a win that is no event of the game.
    void celebrate() { playfield_->celebrate(); }
    /// A stack that turns invisible then stays faintly in view, as suits a replay.
    void keep_stack_in_view() { least_opacity_ = 0.3f; }

    /// Valid until the next `reset`, `follow` or `draw`.
    [[nodiscard]] const BlockClipTable& clip_table() const { return playfield_->clip_table(); }

private:
    ViewStyle& style_;
    const GameFile& file_;
    const rules::Game& game_;
    std::optional<Playfield> playfield_;
    Callouts callouts_;
    float least_opacity_ = 0;
    ClearLights lights_;
    WellMotion motion_;
    bool warmed_up_ = false;
    int revision_ = 0;  ///< Of `style_`, when the playfield was made.
};

}  // namespace skewfall::game
