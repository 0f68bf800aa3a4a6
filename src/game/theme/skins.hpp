#pragma once

#include <optional>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// If `sheets` is a block skin made for another falling-block game, its cells: an atlas whose `format` names the game,
/// with a frame and a clip for each of Z, L, O, S, I, J, T, ghost and garbage that it has.
///
/// A skin is a plain image, known by its shape and, where other art could have that shape, by its contents or its
/// name. Several sheets, as in a GIF or a folder, are the frames of an animation. If its blocks join, each of those
/// is the block that stands alone, and "Z connected" and so on are connected sheets.
[[nodiscard]] std::optional<Atlas> cut_skin(const Atlas& sheets);

}  // namespace skewfall::game
