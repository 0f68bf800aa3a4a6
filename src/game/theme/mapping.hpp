#pragma once

#include <filesystem>
#include <optional>

#include <skewfall/formats/atlas.hpp>

#include <game/theme/partial_theme.hpp>

namespace skewfall::game {

/// The cells of `atlas`, if it is a skin made for another game.
[[nodiscard]] std::optional<Atlas> skin_of(const Atlas& atlas);

/// Assigns the art of `atlas`, which was read from `file`, to the blocks of `given`, and adds notes on how. `given` may
/// already have colours. With no `filter`, each tile gets the one that suits its size. Returns the cells that it cut,
/// if it took the atlas for a skin or a grid.
std::optional<Atlas> map_atlas(const Atlas& atlas, const std::filesystem::path& file, std::optional<Filter> filter,
                               PartialTheme& given);

struct AtlasTheme {
    Theme theme;
    std::optional<Atlas> cells;  ///< As `map_atlas` returns them.
};

/// What `load_theme` makes of `atlas`, which was read from `file`.
[[nodiscard]] AtlasTheme theme_from_atlas(const Atlas& atlas, const std::filesystem::path& file);

}  // namespace skewfall::game
