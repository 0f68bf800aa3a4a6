#include <skewfall/render/detail/block_programs.hpp>

namespace skewfall::detail {
namespace {

/// The picture moves left by this many pixels: one step of the rasteriser. With round numbers, slanted edges run
/// through pixel centres, where a hidden side would tie in depth with the neighbour that hides it.
constexpr double tie_shift = 1.0 / 256;

ProgramSource source_of(BlockVariant variant) {
    ProgramSource source{variant.loose ? "loose.vert" : "grid.vert", variant.loose ? "loose.frag" : "grid.frag"};
    if (variant.filtered) source.defines += "#define FILTERED\n";
    if (variant.tinted) source.defines += "#define TINTED\n";
    if (variant.cutout) source.defines += "#define CUTOUT\n";
    if (variant.debug_view != DebugView::none)
        source.defines += "#define DEBUG_VIEW " + std::to_string(static_cast<int>(variant.debug_view));
    return source;
}

}  // namespace

ViewUniforms ViewUniforms::of(const UserRect& seen, PixelSize target, const Cabinet& projection, DepthRange depths) {
    const auto whole = [](double value) { return glm::round(glm::clamp(value, -1e9, 1e9)); };
    const glm::dvec2 step = skewfall::recession(projection);
    const double z = whole((double{depths.far_z} + depths.near_z) / 2);
    const glm::dvec2 centre = glm::dvec2{seen.left + seen.right, seen.bottom + seen.top} / 2.0 + z * step;
    const glm::dvec2 middle{whole(centre.x), whole(centre.y)};
    const glm::dvec2 zoom = 2.0 / glm::dvec2{seen.width(), seen.height()};
    const double reach = 1.01 * std::max(depths.near_z - z, z - depths.far_z) + 1;
    const glm::dvec2 sides = glm::abs(step * zoom * glm::dvec2{target.width, target.height} / 2.0);
    const double thinnest_side = sides.x * sides.y > 0 ? std::min(sides.x, sides.y) : sides.x + sides.y;
    return {.origin = {middle, z},
            .recession = step,
            .scale = {zoom, -1 / reach},
            .offset = (middle - centre) * zoom - glm::dvec2{2 * tie_shift / target.width, 0},
            .facing = glm::sign(step),
            .shades = {1, projection.shade_x, projection.shade_y},
            .back_lift = static_cast<float>(2 * side_offset / std::max(thinnest_side, 1.0))};
}

BlockPrograms::Entry::Entry(BlockVariant variant, const ShaderFiles& files)
    : program{source_of(variant), {"atlas", "sprites", "records", "details"}, files} {}

BlockPrograms::BlockPrograms(ShaderFiles files) : files_{std::move(files)} {
    for (unsigned bits = 0; bits < 32; ++bits) {
        const auto bit = [bits](unsigned place) { return (bits >> place & 1U) != 0; };
        const BlockVariant variant{bit(0), bit(1), bit(2), bit(3), bit(4) ? DebugView::quads : DebugView::none};
        entries_.try_emplace(variant, variant, files_);
    }
}

void BlockPrograms::use(BlockVariant variant, const ViewUniforms& view, glm::vec2 nudge) {
    const Entry& entry = entries_.try_emplace(variant, variant, files_).first->second;
    entry.program.use();
    glUniform3iv(entry.origin, 1, &view.origin.x);
    glUniform2fv(entry.recession, 1, &view.recession.x);
    glUniform3fv(entry.scale, 1, &view.scale.x);
    glUniform2fv(entry.offset, 1, &view.offset.x);
    glUniform2fv(entry.facing, 1, &view.facing.x);
    glUniform3fv(entry.shades, 1, &view.shades.x);
    glUniform1f(entry.back_lift, view.back_lift);
    glUniform2fv(entry.nudge, 1, &nudge.x);
}

}  // namespace skewfall::detail
