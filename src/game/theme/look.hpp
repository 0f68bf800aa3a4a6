#pragma once

#include <optional>

#include <skewfall/scene/art.hpp>
#include <support/roles.hpp>

#include <game/rules/joins.hpp>

namespace skewfall::game {

/// One animation of a block. Its loops are those of its role, unless the file gave a count.
struct ThemeClip {
    SharedClip front;                 ///< Of a block that stands alone.
    std::optional<SharedClip> sides;  ///< With none, the sides carry the front's frame.
    std::optional<SharedClip> top;    ///< With none, it is like the other sides.
    /// The fronts of blocks that are joined to others. Each frame is a sheet, as connected_sheet.hpp describes.
    std::optional<SharedClip> connected;

    void for_each_face(auto change) {
        change(front);
        for (std::optional<SharedClip>* const face : {&sides, &top, &connected})
            if (*face) change(**face);
    }
};

/// How one kind of block looks. Every clip has at least one frame.
struct Look : ByRole<ThemeClip> {
    Color tint;                       ///< For `Block::color`. White, but for a figure that the theme does not name.
    Color accent;                     ///< The piece's colour, for its ghost, its debris and call-outs.
    std::optional<ThemeClip> locked;  ///< Replaces `idle` once the piece has locked.
    bool tints_locked = true;         ///< Whether `tint` applies to `locked`, and so to the shine and the clear.
    std::optional<ThemeClip> ghost;   ///< Replaces the theme's ghost, and is not tinted.

    /// Whether any of its art depends on how a block is joined.
    [[nodiscard]] bool is_connected() const;
};

/// A look that has been added to an Art: spawn `{.color = look.tint, .clips = look.clips}`.
struct LookClips : ByRole<ClipId> {
    ClipSetId clips;  ///< Named for their roles.
    Color tint;
    Color accent;
    ClipId locked;      ///< The same as `idle`, if the look has no art for locked pieces.
    Color locked_tint;  ///< For `locked`, `shine` and `clear`.
    ClipId ghost;       ///< Null if the look has none of its own.

    /// Sets the tints and the accent to those of `look`.
    void take_colors(const Look& look);
};

// These add the art for a block with `joins`.
[[nodiscard]] ClipId add_theme_clip(Art& art, const ThemeClip& clip, rules::Joins joins = 0);
[[nodiscard]] LookClips add_look(Art& art, const Look& look, rules::Joins joins = 0);

struct TintedClip {
    ClipId clip;
    Color tint;
};

/// The ghost of a piece that has `look`, in a theme whose ghost is `shared`.
[[nodiscard]] TintedClip ghost_of(const LookClips& look, const LookClips& shared);

}  // namespace skewfall::game
