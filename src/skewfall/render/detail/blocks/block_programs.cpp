#include <skewfall/render/detail/blocks/block_programs.hpp>

namespace skewfall::detail {
namespace {

ProgramSource source_of(BlockVariant variant) {
    ProgramSource source{variant.loose ? "loose.vert" : "grid.vert", variant.loose ? "loose.frag" : "grid.frag"};
    if (variant.filtered) source.defines += "#define FILTERED\n";
    if (variant.tinted) source.defines += "#define TINTED\n";
    if (variant.cutout) source.defines += "#define CUTOUT\n";
    if (variant.divided) source.defines += "#define DIVIDED\n";
    if (variant.wire) source.defines += "#define WIRE\n";
    if (variant.rimmed) source.defines += "#define RIMMED\n";
    if (variant.debug_view != DebugView::none)
        source.defines += "#define DEBUG_VIEW " + std::to_string(static_cast<int>(variant.debug_view));
    return source;
}

}  // namespace

BlockPrograms::Entry::Entry(BlockVariant variant, const ShaderFiles& files)
    : program{source_of(variant), {"atlas", "sprites", "records", "details"}, files} {}

BlockPrograms::BlockPrograms(ShaderFiles files) : files_{std::move(files)} {
    for (unsigned bits = 0; bits < 32; ++bits) {
        const auto bit = [bits](unsigned place) { return (bits >> place & 1U) != 0; };
        const BlockVariant variant{bit(0), bit(1), bit(2), bit(3),
                                   bit(4), bit(4), bit(4), bit(4) ? DebugView::quads : DebugView::none};
        entries_.try_emplace(variant, variant, files_);
    }
    for (const bool loose : {false, true})
        for (const BlockVariant variant :
             {BlockVariant{.loose = loose, .wire = true}, {.loose = loose, .rimmed = true}})
            entries_.try_emplace(variant, variant, files_);
}

void BlockPrograms::use(BlockVariant variant, const ViewUniforms& view, glm::vec2 nudge) {
    const Entry& entry = entries_.try_emplace(variant, variant, files_).first->second;
    entry.program.use();
    glUniform3iv(entry.origin, 1, &view.origin.x);
    glUniformMatrix4fv(entry.clip_from_world, 1, GL_FALSE, &view.clip_from_world[0].x);
    glUniform1f(entry.depth_scale, view.depth_scale);
    glUniform2fv(entry.origin_slope, 1, &view.origin_slope.x);
    glUniform1f(entry.convergence, view.convergence);
    glUniform2fv(entry.pixels_per_unit, 1, &view.pixels_per_unit.x);
    glUniform1f(entry.overlap, view.overlap);
    glUniform1i(entry.has_sides, view.has_sides ? 1 : 0);
    glUniform3fv(entry.shades, 1, &view.shades.x);
    glUniform1f(entry.edge_width, view.edge_width);
    glUniform1i(entry.bevelled, view.bevelled ? 1 : 0);
    glUniform2fv(entry.nudge, 1, &nudge.x);
}

}  // namespace skewfall::detail
