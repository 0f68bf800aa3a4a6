#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// Art for the pieces, chosen by appearance.
struct PieceArtGuess {
    /// One for each of `tetrominoes`, and perhaps an eighth for garbage; or one for them all; or none, if all is blank.
    std::vector<AtlasClip> clips;
    bool own_colors = false;  ///< Their colours tell them apart, so they need no tint.
};

/// Chooses the most block-like of the frames and animations of `atlas` that have no frame in `taken`.
[[nodiscard]] PieceArtGuess guess_piece_art(const Atlas& atlas, const std::set<std::size_t>& taken);

}  // namespace skewfall::game
