#pragma once

#include <vector>

#include <game/board/theme_art.hpp>
#include <game/modes/mode_file.hpp>
#include <game/rules/board.hpp>

namespace skewfall::game {

struct TintedClip {
    ClipId clip;
    Color tint;
};

struct BlockClips : ByRole<TintedClip> {
    TintedClip ghost;
    Color accent;
};

/// The clips of every block of a mode, for the scenes of one ThemeArt. The mode's own art overrides the theme's.
class BlockClipTable {
public:
    BlockClipTable(ThemeArt& art, const GameFile& file);

    /// `cell` must be filled.
    [[nodiscard]] const BlockClips& of(rules::Cell cell) const {
        return cell.figure == rules::Cell::garbage ? garbage_ : figures_[cell.figure][cell.block];
    }

    /// The clips for blocks that are out of play.
    [[nodiscard]] const BlockClips& greyed() const { return garbage_; }

private:
    std::vector<std::vector<BlockClips>> figures_;
    BlockClips garbage_;
};

/// Starts `clip` on `block`, and sets its tint.
void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback = {});

}  // namespace skewfall::game
