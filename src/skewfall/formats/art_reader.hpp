#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/xml_element.hpp>

namespace skewfall {

/// What an `<Animation>` says.
struct Animation {
    SharedClip clip{};
    std::string name{};  ///< Its `Name`, or else that of the atlas's clip that it plays. May be empty.
};

/// An `<Atlas>` that a file declares.
struct DeclaredAtlas {
    std::shared_ptr<AtlasSprites> sprites{};
    std::filesystem::path file{};
};

/// Reads art in an XML file of your own, written as it is in ours. Each call gives nothing after an error.
/// It lasts no longer than the file's elements; what it returns outlives it.
class ArtReader {
public:
    /// Reads the `<Texture>`, `<Atlas>` and `<Material>` children of `root`, used or not.
    explicit ArtReader(const XmlElement& root);
    ArtReader(ArtReader&&) noexcept;
    ArtReader& operator=(ArtReader&&) noexcept;
    ~ArtReader();

    /// Reads an `<Animation>`: its frames, or the `Tag` of an atlas. It plays `usual` times unless a file says.
    [[nodiscard]] std::optional<Animation> animation(const XmlElement& element, Loops usual = 1);
    /// Reads the `TextureUID`, `Rect` or `Name`, and `Color` of a `<Frame>`, or of any element that shows one picture.
    [[nodiscard]] std::optional<SharedSprite> sprite(const XmlElement& element);
    /// The `<Atlas>` children of the root that could be read, in the file's order.
    [[nodiscard]] std::vector<DeclaredAtlas> atlases() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace skewfall
