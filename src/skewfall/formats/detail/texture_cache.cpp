#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/texture_cache.hpp>
#include <skewfall/formats/image_file.hpp>

namespace skewfall::detail {

std::shared_ptr<const Texture> TextureCache::get(const TextureSource& source, const XmlElement& element,
                                                 std::string_view attribute) {
    const auto [entry, fresh] = files_.try_emplace(identity_of(source.file));
    File& file = entry->second;
    if (fresh) {
        Result<Image> loaded = load_image(source.file);
        if (loaded) file.image = std::move(loaded).value();
        else element.reject(attribute, "cannot be used: " + loaded.error().message, loaded.error().remedy);
    }
    if (!file.image) return nullptr;

    const std::optional<Color> key = source.key;
    std::shared_ptr<const Texture>& texture =
        file.textures[{key ? key->r << 16 | key->g << 8 | key->b : -1, source.filter}];
    if (!texture)
        texture = std::make_shared<const Texture>(
            Texture{key ? with_color_key(*file.image, *key) : *file.image, source.filter});
    return texture;
}

}  // namespace skewfall::detail
