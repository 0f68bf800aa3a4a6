#include <array>
#include <string>

#include <skewfall/render/detail/blocks/block_programs.hpp>

namespace skewfall::detail {
namespace {

/// By bit.
constexpr std::array feature_names{"FILTERED",   "TINTED",    "CUTOUT",    "DIVIDED",    "WIRE", "RIMMED",
                                   "GLOWING",    "FACED",     "TURNED",    "WATERTIGHT", "LIT",  "SHADOWED",
                                   "OCCLUDED",   "RECORDING", "CASTER",    "REPAINTED",  "DEEP", "ONE_STYLE",
                                   "CONVERGING", "PLAIN",     "BRIGHTENED"};

Program compiled(BlockVariant variant, const ShaderFiles& files) {
    const std::string name =
        std::array{"grid", "cube", "speck", "shaped", "still", "scale"}.at(static_cast<std::size_t>(variant.shader));
    const bool covers_screen = variant.shader >= BlockShader::still;
    ProgramSource source{covers_screen ? "screen.vert" : name + ".vert", name + ".frag"};
    for (unsigned bit = 0; bit < feature_names.size(); ++bit)
        if ((variant.features >> bit & 1U) != 0) source.defines += std::string{"#define "} + feature_names[bit] + '\n';
    if (variant.debug_view != DebugView::none)
        source.defines += "#define DEBUG_VIEW " + std::to_string(static_cast<int>(variant.debug_view));
    if (covers_screen)
        return Program{source, {"atlas", "sprites", "colors", "pixel_records", "depths", "source"}, files};
    return Program{source, {"atlas", "sprites", "records", "details", "turns", "faces", "shadows"}, files};
}

}  // namespace

BlockPrograms::BlockPrograms(ShaderFiles files) : files_{std::move(files)} {
    using enum BlockShader;
    constexpr unsigned all = (1U << feature_names.size()) - 1;
    for (const BlockShader shader : {grid, cube, speck, shaped, still, scale}) {
        const unsigned allowed = shader == cube || shader == speck ? all & ~feature::shadowed : all;
        for (const unsigned features : {0U, feature::lit | feature::plain, allowed & ~feature::caster & ~feature::plain,
                                        feature::caster | feature::cutout})
            use({shader, features, (features & feature::repainted) != 0 ? DebugView::quads : DebugView::none});
    }
}

const Program& BlockPrograms::use(BlockVariant variant) {
    auto found = programs_.find(variant);
    if (found == programs_.end()) found = programs_.emplace(variant, compiled(variant, files_)).first;
    found->second.use();
    return found->second;
}

}  // namespace skewfall::detail
