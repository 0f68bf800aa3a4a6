#pragma once

#include <optional>
#include <span>

#include <game/bot/move_generator.hpp>
#include <game/bot/strategy.hpp>

namespace skewfall::rules {

/// The first of `choices` that keys can bring about, as it would be played. It may score another spin than it names, as
/// games differ in that, but not none in place of one. Once hold is spent, a choice that asks for it is taken to be
/// for the piece in play.
[[nodiscard]] std::optional<Choice> first_playable(const Mode& mode, const Situation& situation,
                                                   std::span<const Choice> choices, MoveGenerator& moves);

}  // namespace skewfall::rules
