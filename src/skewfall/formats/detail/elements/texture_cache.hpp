#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/sprite.hpp>
#include <support/paths.hpp>

namespace skewfall::detail {

/// Everything that determines a texture's contents.
struct TextureSource {
    std::filesystem::path file;
    std::optional<Color> key;
    Filter filter = Filter::crisp;
    std::optional<AtlasGrid> grid;  ///< Only for an atlas.
    std::optional<int> frame_time;  ///< The same. In milliseconds, for every frame.

    bool operator==(const TextureSource&) const = default;
};

/// Decodes each image file once, and makes one texture, or one atlas, of each source.
class TextureCache {
public:
    /// Null if the image cannot be read, which is reported, the first time, at `attribute` of `element`.
    std::shared_ptr<const Texture> get(const TextureSource& source, const XmlElement& element,
                                       std::string_view attribute);

    /// Null if the atlas cannot be read, which is reported, the first time, in its own file.
    std::shared_ptr<AtlasSprites> atlas(const TextureSource& source, const XmlElement& element);

    /// Whether a file that `get` has read has more frames than the first, which is all that `get` gives.
    [[nodiscard]] bool moves(const std::filesystem::path& file) const { return files_.at(identity_of(file)).moves; }
    /// Whether such a file is a strip of frames, all of which `get` gives as one picture.
    [[nodiscard]] bool holds_strip(const std::filesystem::path& file) const {
        return files_.at(identity_of(file)).strip;
    }

private:
    struct File {
        std::shared_ptr<const Texture> plain;  ///< With no key. Null if it could not be read.
        std::map<std::pair<std::int32_t, Filter>, std::shared_ptr<const Texture>> textures;  ///< By key and filter.
        bool converted = false;  ///< `plain` may not have the stored colours.
        bool moves = false;
        bool strip = false;
    };

    std::map<std::filesystem::path, File> files_;
    /// By file, key, filter, and grid with frame time.
    std::map<std::tuple<std::filesystem::path, std::int32_t, Filter, std::array<int, 5>>, std::shared_ptr<AtlasSprites>>
        atlases_;
};

}  // namespace skewfall::detail
