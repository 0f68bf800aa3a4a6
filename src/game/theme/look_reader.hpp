#pragma once

#include <skewfall/formats/art_reader.hpp>

#include <game/theme/partial_theme.hpp>

namespace skewfall::game {

/// Reads the animations of a `<Block>` or a `<Ghost>`, and its `<Sides>`, `<Top>`, `<Connected>` and `<Locked>`.
[[nodiscard]] PartialLook read_look(const XmlElement& element, ArtReader& art);

/// Reads a `<Piece>` or a `<Garbage>`, which also has a colour and a `<Ghost>`, and may be an `Offset` from the frames
/// of `block`.
[[nodiscard]] PartialLook read_piece_look(const XmlElement& element, ArtReader& art, const PartialLook& block);

/// Overrides the clips of `base` with those of `top`. A new idle clip means a different block, so it replaces them all.
/// Locked art and a ghost are replaced only by others.
void overlay(PartialLook& base, const PartialLook& top);

}  // namespace skewfall::game
