#include <cstdlib>
#include <memory>
#include <new>

#include <spng.h>

#include <skewfall/formats/image_file.hpp>

namespace skewfall {

static_assert(sizeof(Color) == 4, "libspng takes pixels as four bytes");

std::string encode_png(const Image& image) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder{spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free};
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.width()),
                     .height = static_cast<std::uint32_t>(image.height()),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(encoder.get(), &header);
    int error = spng_encode_image(encoder.get(), image.pixels().data(), image.pixels().size_bytes(), SPNG_FMT_PNG,
                                  SPNG_ENCODE_FINALIZE);
    if (error != 0) throw std::bad_alloc{};
    std::size_t size = 0;
    const std::unique_ptr<void, void (*)(void*)> png{spng_get_png_buffer(encoder.get(), &size, &error), std::free};
    return {static_cast<const char*>(png.get()), size};
}

}  // namespace skewfall
