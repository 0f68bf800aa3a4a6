#include <memory>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <stb_image.h>

#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/pixels/stb_decoder.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <skewfall/scene/detail/block_budget.hpp>

namespace skewfall {
namespace {

/// `full` is the value of a channel at its brightest. A grey keeps its exact value.
float relief_level(double red, double green, double blue, double alpha, double full) {
    if (2 * alpha < full) return -1;
    return static_cast<float>((299 * red + 587 * green + 114 * blue) / (1000 * full));
}

/// Replaces the levels with those of a 16-bit PNG, which has already been decoded and so is sound.
void deepen_relief(Relief& relief, const stbi_uc* png, int length) {
    PixelSize size;
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels{
        stbi_load_16_from_memory(png, length, &size.width, &size.height, nullptr, 4), stbi_image_free};
    if (!pixels || size != relief.size) return;
    for (const stbi_us* pixel = pixels.get(); float& level : relief.levels) {
        level = relief_level(pixel[0], pixel[1], pixel[2], pixel[3], 0xFFFF);
        pixel += 4;
    }
}

Diagnostic relief_too_large(const std::filesystem::path& file, PixelSize size) {
    return {.file = file,
            .message = fmt::format("a heightmap of {}x{} has more pixels than the limit of {} blocks", size.width,
                                   size.height, detail::with_commas(most_blocks)),
            .remedy = "scale it down"};
}

}  // namespace

Result<Relief> load_relief(const std::filesystem::path& file) {
    const Result<std::string> bytes = detail::read_file(file);
    if (!bytes) return bytes.diagnostics();
    if (const PixelSize size = detail::stated_size(*bytes);
        std::cmp_greater(std::int64_t{size.width} * size.height, most_blocks))
        return relief_too_large(file, size);

    const Result<Image> image = load_image(file);
    if (!image) return image.diagnostics();
    if (image->pixels().size() > most_blocks) return relief_too_large(file, image->size());
    Relief relief{.size = image->size()};
    relief.levels.reserve(image->pixels().size());
    for (const Color pixel : image->pixels())
        relief.levels.push_back(relief_level(pixel.r, pixel.g, pixel.b, pixel.a, 0xFF));
    const auto* const start = reinterpret_cast<const stbi_uc*>(bytes->data());
    const auto length = static_cast<int>(bytes->size());
    if (stbi_is_16_bit_from_memory(start, length) != 0) deepen_relief(relief, start, length);
    return {std::move(relief), image.diagnostics()};
}

}  // namespace skewfall
