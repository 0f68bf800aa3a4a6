#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include <game/board/theme_art.hpp>
#include <game/modes/mode_file.hpp>
#include <game/rules/board.hpp>

namespace skewfall::game {

struct BlockClips : ByRole<TintedClip> {
    TintedClip locked;  ///< The idle of a block on the board.
    TintedClip ghost;
    TintedClip greyed;  ///< For a block that is out of play.
    Color accent;
    TintedClip fire;  ///< On each cell of a special's blast.
};

/// The clips of every block of a mode, for the scenes of one ThemeArt. The mode's own art overrides the theme's, and a
/// block with an idle or faces of its own does not join.
class BlockClipTable {
public:
    BlockClipTable(ThemeArt& art, const GameFile& file);

    /// `cell` must be filled.
    [[nodiscard]] const BlockClips& of(rules::Cell cell) const;
    /// The clips of a block of a whole piece.
    [[nodiscard]] const BlockClips& of(rules::FigureIndex figure, std::size_t block, rules::Orientation turned) const;

    /// `kind` must not be 0. A special looks the same in any piece, and in garbage.
    [[nodiscard]] const BlockClips& of_special(rules::SpecialKind kind) const { return specials_[kind - 1U]; }

    /// The playback for an idle clip that starts now. Connected art loops in step with the scene's clock, so that the
    /// blocks of a piece always show the same frame.
    [[nodiscard]] Playback idling(const Scene& scene, ClipId clip) const;

private:
    /// Always has the clips of a block that stands alone.
    using ByJoins = std::map<rules::Joins, BlockClips>;

    struct Entry {
        std::shared_ptr<const ByJoins> clips;  ///< Shared by the blocks of a figure that have no art of their own.
        std::array<rules::Joins, rules::orientations.size()> whole{};  ///< Its joins in a whole piece.

        [[nodiscard]] const BlockClips& with(rules::Joins joins) const;
    };

    void add_figure(ThemeArt& art, const GameFile& file, std::size_t index);

    bool connected_;
    std::vector<std::vector<Entry>> figures_;
    Entry garbage_;
    std::vector<BlockClips> specials_;
};

/// Starts `clip` on `block`, and sets its tint.
void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback = {});

}  // namespace skewfall::game
