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

    /// The same with a colour, over the frames of `block` if it has an `Offset` from them.
    [[nodiscard]] PartialLook piece(const XmlElement& element, const PartialLook& block);

private:
    RoleClips clips(const XmlElement& owner);
    std::optional<SharedClip> clip(const XmlElement& element, Loops role_loops);

    ArtReader& art_;
};

/// Lays the clips of `top` over those of `base`. A new idle is another block, so it replaces them all.
void overlay(PartialLook& base, const PartialLook& top);

}  // namespace skewfall::game
