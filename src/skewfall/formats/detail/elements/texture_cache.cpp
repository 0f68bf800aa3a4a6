#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/detail/atlas/strips.hpp>
#include <skewfall/formats/detail/elements/texture_cache.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/paths.hpp>

namespace skewfall::detail {
namespace {

std::int32_t key_number(std::optional<Color> key) { return key ? key->r << 16 | key->g << 8 | key->b : -1; }

/// For a colour key, which is a stored value.
std::optional<Image> stored_image(const std::filesystem::path& file) {
    const StoredColors as_stored;
    Result<Image> image = load_image(file);
    return image ? std::optional{std::move(*image)} : std::nullopt;
}

}  // namespace

std::shared_ptr<const Texture> TextureCache::get(const TextureSource& source, const XmlElement& element,
                                                 std::string_view attribute) {
    const auto [entry, fresh] = files_.try_emplace(identity_of(source.file));
    File& file = entry->second;
    if (fresh) {
        Result<DecodedImage> loaded = within_limits(source.file, [&]() -> Result<DecodedImage> {
            const Result<std::string> bytes = read_file(source.file);
            if (!bytes) return bytes.diagnostics();
            charge(Cost::drawing, bytes->size());
            return decode_frames(*bytes, source.file);
        });
        if (!loaded) {
            element.reject(attribute, "cannot be used: " + loaded.error().message, loaded.error().remedy);
            return nullptr;
        }
        element.report(loaded.diagnostics());
        file.converted = loaded->converted;
        file.moves = loaded->clip.frames.size() > 1;
        file.plain = std::make_shared<const Texture>(
            Texture{std::move(loaded->clip.frames.front().payload), source.filter, utf8_of(source.file.filename())});
        file.strip = !file.moves && is_strip(source.file, file.plain->image.size());
    }
    if (!file.plain || (!source.key && source.filter == file.plain->filter)) return file.plain;

    const std::optional<Color> key = source.key;
    std::shared_ptr<const Texture>& texture = file.textures[{key_number(key), source.filter}];
    if (texture) return texture;
    const std::optional<Image> stored = key && file.converted ? stored_image(source.file) : std::nullopt;
    const Image& image = stored ? *stored : file.plain->image;
    charge(Cost::copies, bytes_of(image.size()));
    return texture = std::make_shared<const Texture>(
               Texture{key ? with_color_key(image, *key) : image, source.filter, file.plain->source});
}

std::shared_ptr<AtlasSprites> TextureCache::atlas(const TextureSource& source, const XmlElement& element) {
    const AtlasGrid grid = source.grid.value_or(AtlasGrid{});
    const auto [entry, fresh] = atlases_.try_emplace(
        {identity_of(source.file),
         key_number(source.key),
         source.filter,
         {grid.cell.width, grid.cell.height, grid.margin, grid.spacing, source.frame_time.value_or(0)}});
    if (!fresh) return entry->second;
    const StoredColors key_is_a_stored_value{source.key.has_value()};
    Result<Atlas> loaded = load_atlas(source.file, {.grid = source.grid});
    element.report(loaded.diagnostics());
    if (!loaded) return nullptr;
    if (source.key)
        for (AtlasPage& page : loaded->pages) page.image = with_color_key(std::move(page.image), *source.key);
    if (source.frame_time) {
        const Milliseconds time{*source.frame_time};
        for (AtlasFrame& frame : loaded->frames) frame.duration = time;
        for (AtlasClip& clip : loaded->clips) clip.durations.assign(clip.frames.size(), time);
    }
    return entry->second = std::make_shared<AtlasSprites>(std::move(*loaded), source.filter);
}

}  // namespace skewfall::detail
