#pragma once

#include <vector>

#include <game/board/theme_art.hpp>
#include <game/modes/mode_file.hpp>
#include <game/rules/board.hpp>

namespace skewfall::game {

/// A clip in a scene, with the tint that it is meant to be shown in.
struct TintedClip {
    ClipId clip;
    Color tint;
};

/// All that one kind of block can show.
struct BlockClips : ByRole<TintedClip> {
    TintedClip ghost;
    Color accent;
};

/// The outfit of every block of a mode, for the scenes of one ThemeArt. The mode's own art wins over the theme's.
class BlockClipTable {
public:
    BlockClipTable(ThemeArt& art, const GameFile& file);

    /// `cell` must be filled.
    [[nodiscard]] const BlockClips& of(rules::Cell cell) const {
        return cell.figure == rules::Cell::garbage ? garbage_ : figures_[cell.figure][cell.block];
    }

    /// What blocks wear that are out of play.
    [[nodiscard]] const BlockClips& greyed() const { return garbage_; }

private:
    std::vector<std::vector<BlockClips>> figures_;
    BlockClips garbage_;
};

/// Has `block` play `clip` from its beginning, in its tint.
void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback = {});

}  // namespace skewfall::game
