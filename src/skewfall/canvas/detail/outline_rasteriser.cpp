#include <cmath>

#include <skewfall/canvas/detail/outline_rasteriser.hpp>

namespace skewfall::detail {

void OutlineRasteriser::rasterise(const GlyphOutline& glyph, glm::vec2 scale, float shift, GlyphBitmap& bitmap) {
    constexpr int steps = 64;  // FreeType's, in a pixel.
    points_.clear();
    tags_.clear();
    contours_.clear();
    for (const OutlinePoint point : glyph.points) {
        if (point.ends_contour) contours_.push_back(static_cast<decltype(contours_)::value_type>(points_.size()));
        points_.push_back({std::lround((static_cast<float>(point.x) * scale.x + shift) * steps),
                           std::lround(static_cast<float>(point.y) * scale.y * steps)});
        tags_.push_back(static_cast<decltype(tags_)::value_type>(point.tag));
    }
    FT_Outline outline{static_cast<decltype(FT_Outline::n_contours)>(contours_.size()),
                       static_cast<decltype(FT_Outline::n_points)>(points_.size()),
                       points_.data(),
                       tags_.data(),
                       contours_.data(),
                       FT_OUTLINE_NONE};

    FT_BBox bounds{};
    FT_Outline_Get_CBox(&outline, &bounds);
    const auto pixel_of = [](FT_Pos place) { return static_cast<int>(std::floor(static_cast<double>(place) / steps)); };
    const int left = pixel_of(bounds.xMin) - 1;
    const int bottom = pixel_of(bounds.yMin) - 1;
    const int right = pixel_of(bounds.xMax + steps - 1) + 1;
    const int top = pixel_of(bounds.yMax + steps - 1) + 1;
    bitmap.box = {left, -top, right - left, top - bottom};
    bitmap.coverage.assign(static_cast<std::size_t>(bitmap.box.width) * static_cast<std::size_t>(bitmap.box.height), 0);

    FT_Outline_Translate(&outline, -left * steps, -bottom * steps);
    FT_Bitmap target{};
    target.rows = static_cast<unsigned>(bitmap.box.height);
    target.width = static_cast<unsigned>(bitmap.box.width);
    target.pitch = bitmap.box.width;
    target.buffer = bitmap.coverage.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(freetype_.library(), &outline, &target);  // An outline that it refuses stays blank.
}

}  // namespace skewfall::detail
