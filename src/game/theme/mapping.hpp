#pragma once

#include <filesystem>
#include <optional>

#include <skewfall/formats/atlas.hpp>

#include <game/theme/draft.hpp>

namespace skewfall::game {

/// Puts the art of `atlas`, which was read from `file`, on the blocks of `draft`, and notes how. The draft may already
/// have its colours. With no `filter`, each tile gets the one that suits its size.
void map_atlas(const Atlas& atlas, const std::filesystem::path& file, std::optional<Filter> filter, Draft& draft);

}  // namespace skewfall::game
