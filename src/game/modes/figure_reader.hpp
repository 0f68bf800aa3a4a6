#pragma once

#include <map>
#include <vector>

#include <skewfall/formats/art_reader.hpp>

#include <game/modes/mode_file.hpp>

namespace skewfall::game {

struct FigureEntry {
    rules::Figure figure;
    FigureArt art;
    XmlElement element;                                ///< For reporting later errors.
    std::map<std::size_t, XmlElement> special_blocks;  ///< The blocks that name a `Special`, by their indices.
};

/// Reads the `Texture`, faces and `<Animation>` children of `owner`, which override `inherited`.
[[nodiscard]] BlockArt read_block_art(const XmlElement& owner, ArtReader& art, BlockArt inherited);

/// Reads a game's `<Figure>` children and those of its `<Figures>`, in order. Any with an error may be left out.
[[nodiscard]] std::vector<FigureEntry> read_figures(const XmlElement& game, ArtReader& art);

/// Reports the problems of a file whose root is `<Figures>` or `<Figure>`, as far as they show without a game.
void check_figure_file(const XmlElement& root, ArtReader& art);

}  // namespace skewfall::game
