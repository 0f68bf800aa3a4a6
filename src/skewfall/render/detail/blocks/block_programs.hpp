#pragma once

#include <compare>
#include <map>

#include <glm/vec2.hpp>

#include <skewfall/render/debug_view.hpp>
#include <skewfall/render/detail/blocks/view_uniforms.hpp>
#include <skewfall/render/detail/gl/program.hpp>

namespace skewfall::detail {

/// Chooses a program. face.glsl and varyings.glsl explain the switches.
struct BlockVariant {
    bool loose = false;
    bool filtered = false;
    bool tinted = false;
    bool cutout = false;
    bool divided = false;
    bool wire = false;
    bool rimmed = false;
    DebugView debug_view = DebugView::none;

    auto operator<=>(const BlockVariant&) const = default;
};

/// The programs that draw blocks, each compiled when first needed.
class BlockPrograms {
public:
    BlockPrograms() = default;
    /// Tries every switch, so that none fails later in the middle of a frame. Throws Error.
    explicit BlockPrograms(ShaderFiles files);

    /// `nudge` is loose.vert's.
    void use(BlockVariant variant, const ViewUniforms& view, glm::vec2 nudge);

private:
    struct Entry {
        Entry(BlockVariant variant, const ShaderFiles& files);

        Program program;
        GLint origin = program.uniform("origin");
        GLint clip_from_world = program.uniform("clip_from_world");
        GLint depth_scale = program.uniform("depth_scale");
        GLint origin_slope = program.uniform("origin_slope");
        GLint convergence = program.uniform("convergence");
        GLint pixels_per_unit = program.uniform("pixels_per_unit");
        GLint overlap = program.uniform("overlap");
        GLint has_sides = program.uniform("has_sides");
        GLint shades = program.uniform("shades");
        GLint edge_width = program.uniform("edge_width");
        GLint bevelled = program.uniform("bevelled");
        GLint nudge = program.uniform("nudge");
    };

    ShaderFiles files_;
    std::map<BlockVariant, Entry> entries_;
};

}  // namespace skewfall::detail
