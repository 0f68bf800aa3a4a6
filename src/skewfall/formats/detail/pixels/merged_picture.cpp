#include <string>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>
#include <support/zip.hpp>

namespace skewfall::detail {

std::string merged_png_of(std::string_view bytes) {
    ZipReader zip{bytes};
    const ZipMember* const merged = zip.find("mergedimage.png");
    if (merged == nullptr)
        refuse_image("the file holds no merged picture", "save it again as .kra or .ora, or export it as PNG");
    check_room(Cost::decoded, merged->size);
    charge(Cost::drawing, merged->size);
    return zip.read(*merged, largest_file);
}

}  // namespace skewfall::detail
