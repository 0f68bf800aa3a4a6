#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/sprite.hpp>

namespace skewfall::detail {

/// All that decides a texture's contents.
struct TextureSource {
    std::filesystem::path file;
    std::optional<Color> key;
    Filter filter = Filter::crisp;
};

/// Decodes each image file once, and makes one texture of each source.
class TextureCache {
public:
    /// Null if the image cannot be read, which is reported, the first time, at `attribute` of `element`.
    std::shared_ptr<const Texture> get(const TextureSource& source, const XmlElement& element,
                                       std::string_view attribute);

private:
    struct File {
        std::optional<Image> image;
        std::map<std::pair<std::int32_t, Filter>, std::shared_ptr<const Texture>> textures;  ///< By key and filter.
    };

    std::map<std::filesystem::path, File> files_;
};

}  // namespace skewfall::detail
