#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>

#include <skewfall/formats/atlas.hpp>

// Artists keep several files of one picture, and mark them with a scale or a revision: `T@2x`, `T_v2`, `T old`.
namespace skewfall::game {

/// The words and numbers of `name`, with spaces between them, and without such marks or an extension.
[[nodiscard]] std::string unmarked_name(std::string_view name);

/// The frames for which there is another of the same unmarked name: a later revision, or else a larger scale.
[[nodiscard]] std::set<std::size_t> superseded_frames(const Atlas& atlas);

}  // namespace skewfall::game
