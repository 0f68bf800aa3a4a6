#pragma once

#include <span>
#include <string>

#include <game/theme/theme.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// A clip of a scene's art, with its name and tint.
struct ContactCard {
    std::string name;
    ClipId clip;
    Color tint;
};

/// Adds the clips, each on a card with its name, on a grid about `aspect` times as wide as it is high. Tiles are
/// shown as cubes, and sprites flat and in their own shape.
void add_contact_sheet(PreviewScene& preview_scene, std::span<const ContactCard> cards, double aspect,
                       const game::ThemeColors& colors);

/// A flat, looping block in the shape of the clip's first frame, as large as fits in `room`.
[[nodiscard]] Block flat_block(const Scene& scene, const ContactCard& card, glm::vec2 room);

}  // namespace skewfall::preview
