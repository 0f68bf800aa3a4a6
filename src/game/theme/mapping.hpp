#pragma once

#include <filesystem>
#include <optional>

#include <skewfall/formats/atlas.hpp>

#include <game/theme/draft.hpp>

namespace skewfall::game {

/// The cells of `atlas`, if it is a skin made for another game.
[[nodiscard]] std::optional<Atlas> skin_of(const Atlas& atlas);

/// The cells of `atlas`, if it is one picture that seems to be a grid of them.
[[nodiscard]] std::optional<Atlas> cut_guessed_grid(const Atlas& atlas);

/// Puts the art of `atlas`, which was read from `file`, on the blocks of `draft`, and notes how. The draft may already
/// have its colours. With no `filter`, each tile gets the one that suits its size.
void map_atlas(const Atlas& atlas, const std::filesystem::path& file, std::optional<Filter> filter, Draft& draft);

}  // namespace skewfall::game
