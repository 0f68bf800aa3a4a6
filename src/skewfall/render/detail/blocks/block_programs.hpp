#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include <skewfall/render/debug_view.hpp>
#include <skewfall/render/detail/gl/program.hpp>

namespace skewfall::detail {

/// Each is a pair of files in shaders/, but for the last two, whose vertices are screen.vert's.
enum class BlockShader : std::uint8_t { grid, cube, speck, shaped, still, scale };

/// The macros that the shaders test, as bits. The shaders explain them.
namespace feature {
inline constexpr unsigned filtered = 1U << 0U;
inline constexpr unsigned tinted = 1U << 1U;
inline constexpr unsigned cutout = 1U << 2U;
inline constexpr unsigned divided = 1U << 3U;
inline constexpr unsigned wire = 1U << 4U;
inline constexpr unsigned rimmed = 1U << 5U;
inline constexpr unsigned glowing = 1U << 6U;
inline constexpr unsigned faced = 1U << 7U;
inline constexpr unsigned turned = 1U << 8U;
inline constexpr unsigned watertight = 1U << 9U;
inline constexpr unsigned lit = 1U << 10U;
inline constexpr unsigned shadowed = 1U << 11U;
inline constexpr unsigned occluded = 1U << 12U;
inline constexpr unsigned recording = 1U << 13U;
inline constexpr unsigned caster = 1U << 14U;
inline constexpr unsigned repainted = 1U << 15U;
inline constexpr unsigned deep = 1U << 16U;
inline constexpr unsigned one_style = 1U << 17U;
inline constexpr unsigned converging = 1U << 18U;
inline constexpr unsigned plain = 1U << 19U;
inline constexpr unsigned brightened = 1U << 20U;

[[nodiscard]] constexpr unsigned when(bool condition, unsigned features) { return condition ? features : 0; }
}  // namespace feature

struct BlockVariant {
    BlockShader shader = BlockShader::grid;
    unsigned features = 0;
    DebugView debug_view = DebugView::none;

    auto operator<=>(const BlockVariant&) const = default;
};

/// The programs that draw blocks, each compiled when first needed.
class BlockPrograms {
public:
    BlockPrograms() = default;
    /// Tries every switch, so that none fails later in the middle of a frame. Throws Error.
    explicit BlockPrograms(ShaderFiles files);

    const Program& use(BlockVariant variant);

private:
    ShaderFiles files_;
    std::map<BlockVariant, Program> programs_;
};

}  // namespace skewfall::detail
