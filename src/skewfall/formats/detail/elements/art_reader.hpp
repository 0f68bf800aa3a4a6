#pragma once

#include <map>
#include <optional>
#include <string_view>

#include <skewfall/formats/detail/animation.hpp>
#include <skewfall/formats/detail/elements/materials.hpp>
#include <skewfall/formats/detail/elements/texture_cache.hpp>
#include <skewfall/formats/xml_element.hpp>

namespace skewfall::detail {

/// Whether an `<Animation>`, with its includes, takes its frames from an atlas.
[[nodiscard]] bool plays_atlas(const XmlElement& animation);

/// The textures and materials that a file declares, and the reading of what uses them. What it returns outlives it.
/// Each call gives nothing after an error.
class ArtReader {
public:
    /// Reads the `<Texture>`, `<Atlas>` and `<Material>` children of `root`, used or not.
    explicit ArtReader(const XmlElement& root) : materials_{root, textures_, nullptr} {}

    /// Reads an `<Animation>` element: its frames, or the `Tag` of an atlas.
    [[nodiscard]] std::optional<Animation> animation(const XmlElement& element, std::optional<Loops> role_loops = {});

    /// Reads the `TextureUID`, `Rect` or `Name`, and `Color` of a `<Frame>`, or of any element that shows one still
    /// picture.
    [[nodiscard]] std::optional<LooseSprite> sprite(const XmlElement& element);

    /// The `<Atlas>` children of the root that could be read, in the file's order.
    [[nodiscard]] const std::vector<Material>& atlases() const { return materials_.atlases(); }

private:
    Materials& materials_of(const XmlElement& animation);

    TextureCache textures_;
    Materials materials_;
    std::map<const void*, Materials> own_materials_;  ///< Of animations that declare some, by element.
};

}  // namespace skewfall::detail
