#include <utility>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/image_file.hpp>

namespace skewfall {

Result<Atlas> load_atlas(const std::filesystem::path& file, const AtlasOptions& /*options*/) {
    Result<Image> image = load_image(file);
    if (!image) return image.diagnostics();
    Atlas atlas{.format = "image"};
    detail::add_picture(atlas, detail::utf8_of(file.filename()), {std::move(*image), file});
    return {std::move(atlas), image.diagnostics()};
}

}  // namespace skewfall
