#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <game/theme/theme.hpp>

namespace skewfall::game {

/// What an artist gave for each of `roles`.
using RoleClips = std::array<std::optional<SharedClip>, roles.size()>;

/// Art that stands in for a piece's idle: once it has locked, or as its ghost.
struct StandIn {
    ThemeClip clip;
    bool painted = false;  ///< It is shown in its own colours, and not tinted.
};

/// Grey art is tinted, and coloured art is not.
[[nodiscard]] StandIn stand_in_of(ThemeClip clip);

/// The art that was given for one kind of block. Any of it may be missing.
struct PartialLook {
    RoleClips fronts;
    RoleClips sides;
    RoleClips tops;
    RoleClips connected;  ///< Clips of connected sheets. A role that has one has a front too.
    std::optional<Color> color;
    bool painted = false;      ///< Its own clips are shown in their own colours, and not tinted.
    std::optional<bool> tint;  ///< What its `Tint` says.
    std::optional<StandIn> locked;
    std::optional<StandIn> ghost;

    [[nodiscard]] bool has_idle() const { return fronts.front().has_value(); }
    /// This and `for_each_clip` leave out `locked` and `ghost`.
    [[nodiscard]] bool has_art() const;
    void for_each_clip(auto change) {
        for (RoleClips* face : {&fronts, &sides, &tops, &connected})
            for (std::optional<SharedClip>& clip : *face)
                if (clip) change(*clip);
    }
    /// It must have an idle clip.
    [[nodiscard]] ThemeClip idle() const;
    /// Also gives the role the sheet's lone block as its front, if it has none.
    void set_connected(std::size_t role, SharedClip sheets);
};

struct PartialPiece {
    std::string name;
    PartialLook partial;
};

/// The looks of a theme as they were given, by a `<Theme>`, by the names in an atlas, or by both.
struct PartialTheme {
    PartialLook block;  ///< Supplies the clips that the pieces and garbage lack.
    std::vector<PartialPiece> pieces;
    PartialLook ghost;
    PartialLook garbage;
    std::vector<Color> palette;
    std::vector<std::string> notes;

    /// The piece called `name` in any case, which is added if it is new. The reference lasts until the next is added.
    PartialLook& piece(std::string_view name);
    /// Gives the block's art, as it is now, to the pieces and garbage that have no art and `Tint="no"`.
    void share_block_untinted();
};

struct Tetromino {
    std::string_view name;
    Color color;  ///< For tinting.
};

inline constexpr std::array<Tetromino, 7> tetrominoes{{{"I", {56, 224, 255}},
                                                       {"O", {255, 216, 64}},
                                                       {"T", {200, 112, 255}},
                                                       {"S", {88, 236, 116}},
                                                       {"Z", {255, 88, 112}},
                                                       {"J", {88, 140, 255}},
                                                       {"L", {255, 156, 60}}}};

inline constexpr Color garbage_grey{140, 146, 170};

/// Returns the theme that supplies any clips still missing. It is called only if there are some.
using Fallback = const Theme& (*)();

/// A theme with the looks, palette and notes of `given`, and every missing clip filled in.
[[nodiscard]] Theme complete(PartialTheme given, Fallback fallback);

/// Blocks of plain colour.
[[nodiscard]] const Theme& plain_theme();

/// `a, b, c`.
[[nodiscard]] std::string comma_list(std::span<const std::string> words);

}  // namespace skewfall::game
