#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <skewfall/formats/detail/atlas/sheet_sprites.hpp>

namespace skewfall::detail {

struct TagOwners {
    std::vector<std::size_t> sprites;  ///< For each tag, the index of its sprite.
    bool certain = true;               ///< No other choice fits as well.
};

/// Aseprite lists the tags of one sprite after another, and does not say where a sprite's tags end. This finds the
/// division that fits best. There must be a sprite.
[[nodiscard]] TagOwners owners_of_tags(std::span<const Tag> tags, std::span<const SheetSprite> sprites);

/// The name that `sprite`'s frames use for `tag`. The list of tags may add the sprite's title to it.
[[nodiscard]] std::string name_in_frames(const Tag& tag, const SheetSprite& sprite);

}  // namespace skewfall::detail
