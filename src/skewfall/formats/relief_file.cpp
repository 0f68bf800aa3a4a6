#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

/// A grey keeps its exact value.
template <class Pixel> std::vector<float> relief_levels(std::span<const Pixel> pixels) {
    constexpr double full = std::numeric_limits<decltype(Pixel::a)>::max();
    std::vector<float> levels(pixels.size());
    std::ranges::transform(pixels, levels.begin(), [](Pixel pixel) {
        if (2 * pixel.a < full) return -1.0f;
        return static_cast<float>((299 * pixel.r + 587 * pixel.g + 114 * pixel.b) / (1000 * full));
    });
    return levels;
}

Diagnostic relief_too_large(const std::filesystem::path& file, PixelSize size) {
    return {.file = file,
            .message = fmt::format("a heightmap of {}x{} has more pixels than the limit of {} blocks", size.width,
                                   size.height, detail::with_commas(most_blocks)),
            .remedy = "scale it down"};
}

Result<Relief> read_relief(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    if (const PixelSize size = detail::stated_size(*bytes);
        std::cmp_greater(std::int64_t{size.width} * size.height, most_blocks))
        return relief_too_large(file, size);

    if (const std::vector<detail::DeepColor> deep = detail::decode_deep_png(*bytes); !deep.empty())
        return Relief{detail::stated_size(*bytes), relief_levels(std::span{deep})};
    const StoredColors heights_are_data;
    const Result<Image> image = detail::decode_image(*bytes, file);
    if (!image) return image.diagnostics();
    if (image->pixels().size() > most_blocks) return relief_too_large(file, image->size());
    return {Relief{image->size(), relief_levels(image->pixels())}, image.diagnostics()};
}

}  // namespace

Result<Relief> load_relief(const std::filesystem::path& file) {
    return catching_within_limits(file, [&] { return read_relief(file); });
}

}  // namespace skewfall
