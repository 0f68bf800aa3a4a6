#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <skewfall/render/detail/blocks/view_uniforms.hpp>

namespace skewfall::detail {
namespace {

/// The picture moves left by this many pixels: one step of the rasteriser. With round numbers, slanted edges run
/// through pixel centres, where a hidden side would tie in depth with the neighbour that hides it.
constexpr double tie_shift = 1.0 / 256;

/// Where rows or columns of cells are drawn aslant, the corner of one merged quad is rounded off the edge of the next.
/// Each then reaches this many pixels past its edges, so that no crack opens.
constexpr double seam_overlap = 1.0 / 256;

/// What the depth buffer measures, in the units of z near the camera's height. It is linear across the picture.
double nearness(const Lens& lens, double z) { return (z - lens.height) / lens.spread(z); }

}  // namespace

ViewUniforms ViewUniforms::of(const View& view, PixelSize target, DepthRange depths) {
    const Lens lens = Lens::of(view.camera, view.projection);
    const UserRect seen = visible_rect(view.camera, target);
    const glm::dvec2 centre = lens.base_of({(seen.left + seen.right) / 2, (seen.bottom + seen.top) / 2});

    const double margin = 1 + 0.005 * (double{depths.near_z} - depths.far_z);
    const double far_z = depths.far_z - margin;
    const double near_z = std::min(depths.near_z + margin, lens.nearest_z());
    const double reach = (nearness(lens, near_z) - nearness(lens, far_z)) / 2;
    const double middle = nearness(lens, near_z) - reach;

    const auto whole = [](auto value) { return glm::round(glm::clamp(value, -1e9, 1e9)); };
    const double z = whole(lens.converges() ? lens.height : (far_z + near_z) / 2);
    const glm::dvec3 origin{whole(lens.at_height(centre, z)), z};

    // Before the division by w, every part of a clip position is linear in the point.
    const glm::dmat2 clip_from_base = glm::dmat2{2 / seen.width(), 0, 0, 2 / seen.height()} * lens.plane;
    const auto column = [&](glm::dvec2 off_centre, double rise, double spread) {
        const glm::dvec2 shift{-2 * tie_shift / target.width, 0};
        return glm::dvec4{clip_from_base * off_centre + shift * spread, (middle * spread - rise) / reach, spread};
    };
    const glm::dmat4 clip_from_world{
        column({1, 0}, 0, 0), column({0, 1}, 0, 0), column(-lens.slope(centre), 1, -lens.convergence),
        column(glm::dvec2{origin} - lens.at_height(centre, z), z - lens.height, lens.spread(z))};

    const glm::dmat2 pixels_from_base = glm::dmat2{target.width / 2.0, 0, 0, target.height / 2.0} * clip_from_base;
    const glm::dvec2 pixels_per_unit = std::abs(glm::determinant(pixels_from_base)) /
                                       glm::dvec2{glm::length(pixels_from_base[1]), glm::length(pixels_from_base[0])};
    const bool aslant = lens.plane != glm::dmat2{1};

    return {.origin = origin,
            .clip_from_world = clip_from_world,
            .depth_scale = static_cast<float>(-1 / reach),
            .origin_slope = lens.slope(glm::dvec2{origin}),
            .convergence = static_cast<float>(lens.convergence),
            .pixels_per_unit = pixels_per_unit,
            .overlap = aslant ? static_cast<float>(seam_overlap / std::min(pixels_per_unit.x, pixels_per_unit.y)) : 0,
            .has_sides = view.faces.sides != Sides::none,
            .shades =
                std::visit([](const auto& kind) { return glm::vec3{1, kind.shade_x, kind.shade_y}; }, view.projection),
            .edge_width = std::clamp(view.faces.edge_width, 0.0f, 0.5f),
            .bevelled = view.faces.edges == Edges::bevelled};
}

}  // namespace skewfall::detail
