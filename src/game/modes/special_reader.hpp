#pragma once

#include <vector>

#include <game/modes/figure_reader.hpp>

namespace skewfall::game {

/// Reads a game's `<Special>` and `<Chain>` children, and gives `figures` the specials that their blocks name.
void read_specials(const XmlElement& game, ArtReader& art, std::vector<FigureEntry>& figures, GameFile& file);

/// Reports what is wrong with them given the rest of `mode`, which must have been read.
void check_specials(const XmlElement& game, const rules::Mode& mode);

/// Reports the problems of a file whose root is `<Special>`, as far as they show without a game.
void check_special_file(const XmlElement& root, ArtReader& art);

}  // namespace skewfall::game
