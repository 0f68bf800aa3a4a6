#include <algorithm>
#include <cmath>

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <skewfall/render/detail/blocks/view_uniforms.hpp>

namespace skewfall::detail {

Shot Shot::grown(int pixels) const {
    const glm::dvec2 more = pixel() * static_cast<double>(pixels);
    return {lens,
            {seen.left - more.x, seen.right + more.x, seen.top + more.y, seen.bottom - more.y},
            {size.width + 2 * pixels, size.height + 2 * pixels}};
}

Shot Shot::shifted(glm::dvec2 pixels) const {
    const glm::dvec2 by = pixel() * pixels;
    return {lens, {seen.left + by.x, seen.right + by.x, seen.top + by.y, seen.bottom + by.y}, size};
}

TexelRect Shot::pixels_of(const Box& box) const {
    const UserRect outline = outline_of(lens, box);
    const glm::dvec2 corner{seen.left, seen.bottom};
    const glm::dvec2 first = (glm::dvec2{outline.left, outline.bottom} - corner) / pixel();
    const glm::dvec2 second = (glm::dvec2{outline.right, outline.top} - corner) / pixel();
    const auto on_target = [this](glm::dvec2 at) {
        return glm::ivec2{glm::clamp(at, glm::dvec2{0}, {size.width, size.height})};
    };
    const glm::ivec2 low = on_target(glm::min(first, second) - 1.0);
    const glm::ivec2 high = on_target(glm::max(first, second) + 2.0);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

ViewUniforms ViewUniforms::of(const Shot& shot, const Box& bounds, double step) {
    // The picture moves left by a hair. With round numbers, slanted edges run through pixel centres, where a hidden
    // side would tie in depth with the neighbour that hides it. A coarser rasteriser's whole step would blur pixel art.
    const Lens& lens = shot.lens;
    const UserRect seen = shot.shifted({1.0 / 256, 0}).seen;
    const PixelSize size = shot.size;
    const UserPoint centre{(seen.left + seen.right) / 2, (seen.bottom + seen.top) / 2};

    // The depth buffer measures nearness over spread, which is linear across the picture.
    const glm::dvec2 levels = range_over(lens.nearness, bounds);
    const double margin = 1 + 0.005 * (levels[1] - levels[0]);
    const double far_level = levels[0] - margin;
    const double near_level = std::min(levels[1] + margin, lens.nearest_z() + lens.nearness.w);
    const auto divided = [&eye = lens.eye](double level) { return level / (1 - level * eye.w); };
    const double reach = (divided(near_level) - divided(far_level)) / 2;
    const double middle = divided(near_level) - reach;

    const double origin_level = lens.converges() ? 0 : (far_level + near_level) / 2;
    const glm::dvec3 origin = glm::round(glm::clamp(lens.point_at(centre, origin_level), -1e9, 1e9));
    const auto from_origin = [&](glm::dvec4 row) {
        return glm::dvec4{glm::dvec3{row}, glm::dot(row, glm::dvec4{origin, 1})};
    };
    const glm::dvec4 spread = from_origin(lens.spread_row());
    const glm::dmat4 rows{(from_origin(lens.right) - centre.x * spread) * 2.0 / seen.width(),
                          (from_origin(lens.up) - centre.y * spread) * 2.0 / seen.height(),
                          (middle * spread - from_origin(lens.nearness)) / reach, spread};

    const glm::dvec2 pixel = shot.pixel();
    const glm::dmat2 layer{lens.right.x / pixel.x, lens.up.x / pixel.y, lens.right.y / pixel.x, lens.up.y / pixel.y};
    glm::dvec2 pixels_per_unit = 1.0 / glm::abs(pixel);
    if (lens.looks_down())
        pixels_per_unit = std::abs(glm::determinant(layer)) / glm::dvec2{glm::length(layer[1]), glm::length(layer[0])};
    const bool aslant = layer[0].y != 0 || layer[1].x != 0 || !lens.looks_down();
    double foreshortening = 1;
    for (const int axis : {0, 1, 2})
        if (!lens.looks_down() && lens.eye[axis] != 0)
            foreshortening = std::clamp(std::abs(lens.eye[axis]), 0.25, foreshortening);
    const double thinnest = std::min(pixels_per_unit.x, pixels_per_unit.y) * foreshortening;

    const glm::dvec3 corner = lens.point_at({seen.left, seen.bottom}, origin_level);
    const auto step_to = [&](UserPoint place) { return lens.point_at(place, origin_level) - corner; };
    return {.origin = origin,
            .clip_from_world = glm::transpose(rows),
            .eye = {lens.toward_viewer(origin), lens.eye.w},
            .pixels_per_unit = pixels_per_unit,
            .side_offset = static_cast<float>(lens.looks_down() ? step : 0),
            .overlap = static_cast<float>(aslant ? step / thinnest : 0),
            .world_from_pixel =
                glm::dmat3{step_to({seen.right, seen.bottom}) / static_cast<double>(size.width),
                           step_to({seen.left, seen.top}) / static_cast<double>(size.height), corner - origin},
            .middle = middle,
            .reach = reach};
}

}  // namespace skewfall::detail
