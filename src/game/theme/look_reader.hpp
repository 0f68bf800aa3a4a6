#pragma once

#include <optional>

#include <skewfall/formats/art_reader.hpp>

#include <game/theme/partial_theme.hpp>

namespace skewfall::game {

/// Reads the `<Block>`, `<Piece>`, `<Garbage>` and `<Ghost>` elements of one `<Theme>`.
class LookReader {
public:
    explicit LookReader(ArtReader& art) : art_{art} {}

    /// Its animations, and those of its `<Sides>`.
    [[nodiscard]] PartialLook partial(const XmlElement& element);

    /// As `partial`, with a colour, and on top of the frames of `block` if the element has an `Offset`.
    [[nodiscard]] PartialLook piece(const XmlElement& element, const PartialLook& block);

private:
    RoleClips clips(const XmlElement& owner);
    std::optional<SharedClip> clip(const XmlElement& element, Loops role_loops);

    ArtReader& art_;
};

/// Overrides the clips of `base` with those of `top`. A new idle clip means a different block, so it replaces them all.
void overlay(PartialLook& base, const PartialLook& top);

}  // namespace skewfall::game
