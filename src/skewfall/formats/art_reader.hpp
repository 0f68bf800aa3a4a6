#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/atlas_blocks.hpp>
#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/xml_element.hpp>

namespace skewfall {

/// What an `<Animation>` says.
struct Animation {
    SharedClip clip{};
    std::string name{};  ///< Its `Name`, or else the name of the atlas clip that it plays. May be empty.
    /// If a `Texture` names a block whose faces have pictures of their own. `clip` is then its front.
    std::optional<BlockFaces<SharedClip>> faces{};
};

/// An `<Atlas>` that a file declares.
struct DeclaredAtlas {
    std::shared_ptr<AtlasSprites> sprites{};
    std::filesystem::path file{};
};

/// Reads our art elements in an XML file of your own. Each call returns an empty value after an error. The reader must
/// not outlive the file's elements; what it returns may.
class ArtReader {
public:
    /// Reads the `<Texture>`, `<Atlas>` and `<Material>` children of `root`, used or not.
    explicit ArtReader(const XmlElement& root);
    ArtReader(ArtReader&&) noexcept;
    ArtReader& operator=(ArtReader&&) noexcept;
    ~ArtReader();

    /// Reads an `<Animation>`: its frames, or the `Tag` of an atlas. `usual` is the default loop count.
    [[nodiscard]] std::optional<Animation> animation(const XmlElement& element, Loops usual = 1);
    /// Reads the `Texture` of any element, with its `Filter`, `Mask` and `Tag`. The clip loops. Empty if there is none.
    /// Another `attribute` can stand for `Texture`.
    [[nodiscard]] std::optional<Animation> texture(const XmlElement& element, std::string_view attribute = "Texture");

    /// Reads the `TextureUID`, `Rect` or `Name`, and `Color` of a `<Frame>`, or of any element that shows one picture.
    [[nodiscard]] std::optional<SharedSprite> sprite(const XmlElement& element);
    /// The `<Atlas>` children of the root that could be read, in the file's order.
    [[nodiscard]] std::vector<DeclaredAtlas> atlases() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
