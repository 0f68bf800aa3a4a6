#include <string>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>

namespace skewfall {

Result<Atlas> load_atlas(const std::filesystem::path& file, const AtlasOptions& /*options*/) {
    const Result<std::string> bytes = detail::read_file(file);
    if (!bytes) return bytes.diagnostics();
    // Serves every file for which detail::holds_pixels is true: still images, GIF, APNG and Aseprite sprites.
    return detail::read_pixel_atlas(*bytes, file);
}

}  // namespace skewfall
