#pragma once

#include <compare>
#include <map>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <skewfall/render/debug_view.hpp>
#include <skewfall/render/detail/program.hpp>
#include <skewfall/render/detail/sight.hpp>

namespace skewfall::detail {

/// A side meets its neighbours' fronts at equal depth, along both its edges. So that a pixel whose centre is on an edge
/// shows no hidden face, sides move back by this many pixels' worth of their slope, and their back edges come forward
/// by twice that.
inline constexpr float side_offset = 1.0f / 256;

/// The uniforms of projection.glsl.
struct ViewUniforms {
    glm::ivec3 origin;
    glm::vec2 recession;
    glm::vec3 scale;
    glm::vec2 offset;
    glm::vec2 facing;
    glm::vec3 shades;
    float back_lift;

    /// `seen` is the camera's own rectangle, and `depths` holds all that will be drawn.
    [[nodiscard]] static ViewUniforms of(const UserRect& seen, PixelSize target, const Cabinet& projection,
                                         DepthRange depths);
};

/// Chooses a program. face.glsl explains the switches.
struct BlockVariant {
    bool loose = false;
    bool filtered = false;
    bool tinted = false;
    bool cutout = false;
    DebugView debug_view = DebugView::none;

    auto operator<=>(const BlockVariant&) const = default;
};

/// The programs that draw blocks, each compiled when first needed.
class BlockPrograms {
public:
    BlockPrograms() = default;
    /// Tries every variant, so that none fails later in the middle of a frame. Throws Error.
    explicit BlockPrograms(ShaderFiles files);

    /// `nudge` is loose.vert's.
    void use(BlockVariant variant, const ViewUniforms& view, glm::vec2 nudge);

private:
    struct Entry {
        Entry(BlockVariant variant, const ShaderFiles& files);

        Program program;
        GLint origin = program.uniform("origin");
        GLint recession = program.uniform("recession");
        GLint scale = program.uniform("scale");
        GLint offset = program.uniform("offset");
        GLint facing = program.uniform("facing");
        GLint shades = program.uniform("shades");
        GLint back_lift = program.uniform("back_lift");
        GLint nudge = program.uniform("nudge");
    };

    ShaderFiles files_;
    std::map<BlockVariant, Entry> entries_;
};

}  // namespace skewfall::detail
