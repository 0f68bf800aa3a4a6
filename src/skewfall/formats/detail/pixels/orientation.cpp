#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>

#include <libexif/exif-data.h>

#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/orientation.hpp>

namespace skewfall::detail {
namespace {

/// Exif's number for it, where 1 is upright.
int exif_orientation(std::string exif) {
    constexpr std::size_t longest_exif = 0xFFFF;
    if (!exif.starts_with(exif_header)) exif.insert(0, exif_header);
    if (exif.size() > longest_exif) exif.resize(longest_exif);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data{exif_data_new(), exif_data_unref};
    if (!data) throw std::bad_alloc{};
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(exif.data()),
                        static_cast<unsigned>(exif.size()));
    const ExifEntry* const entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

Image upright_image(const Image& stored, int orientation) {
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    charge_for_drawing(stored.size());
    Image upright{transposed ? PixelSize{stored.height(), stored.width()} : stored.size()};
    for (int y = 0; y < stored.height(); ++y) {
        const int row = from_bottom ? stored.height() - 1 - y : y;
        for (int x = 0; x < stored.width(); ++x) {
            Color& place = transposed ? upright.at(y, x) : upright.at(x, y);
            place = stored.at(from_right ? stored.width() - 1 - x : x, row);
        }
    }
    return upright;
}

}  // namespace

void turn_upright(DecodedImage& decoded) {
    const int orientation = decoded.exif.empty() ? 1 : exif_orientation(std::exchange(decoded.exif, {}));
    if (orientation < 2 || orientation > 8) return;
    for (Clip<Image>::Frame& frame : decoded.clip.frames) frame.payload = upright_image(frame.payload, orientation);
}

}  // namespace skewfall::detail
