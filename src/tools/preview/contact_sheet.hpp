#pragma once

#include <span>
#include <string>

#include <game/theme/theme.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// A clip of a scene's art, with what it takes to show it.
struct ContactClip {
    std::string name;
    ClipId clip;
    Color tint;
};

/// Adds the specimens, each on a card with its name, on a grid about `aspect` times as wide as it is high. Tiles are
/// shown as cubes, and sprites flat and in their own shape.
void add_contact_sheet(PreviewScene& preview_scene, std::span<const ContactClip> contact_clips, double aspect,
                       const game::ThemeColors& colors);

/// A flat, looping block in the shape of the specimen's first frame, as large as fits in `room`.
[[nodiscard]] Block flat_block(const Scene& scene, const ContactClip& contact_clip, glm::vec2 room);

}  // namespace skewfall::preview
