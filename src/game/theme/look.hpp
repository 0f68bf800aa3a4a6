#pragma once

#include <optional>

#include <skewfall/scene/art.hpp>
#include <support/roles.hpp>

namespace skewfall::game {

/// One animation of a block. Its loops are those of its role, unless the file gave a count.
struct ThemeClip {
    SharedClip front;
    std::optional<SharedClip> sides;  ///< With none, the sides carry the front's frame.
    std::optional<SharedClip> top;    ///< With none, it is like the other sides.
};

/// How one kind of block looks. Every clip has at least one frame.
struct Look : ByRole<ThemeClip> {
    Color tint;    ///< For `Block::color`. White, but for a figure that the theme does not name.
    Color accent;  ///< The piece's colour, for its ghost, its debris and call-outs.
};

/// A look that has been added to an Art: spawn `{.color = look.tint, .clips = look.clips}`.
struct LookClips : ByRole<ClipId> {
    ClipSetId clips;  ///< Named for their roles.
    Color tint;
    Color accent;
};

[[nodiscard]] ClipId add_theme_clip(Art& art, const ThemeClip& clip);
[[nodiscard]] LookClips add_look(Art& art, const Look& look);

}  // namespace skewfall::game
