#pragma once

#include <cstdint>

#include <glm/vec3.hpp>

#include <skewfall/scene/sprite.hpp>

namespace skewfall {

/// What is drawn in a block's box. Sprites stand along the scene's `up`, and show the front's frame on both sides.
enum class BlockShape : std::uint8_t {
    cube,
    flat,   ///< One sprite through its centre, facing as its front does.
    cross,  ///< Two sprites on its diagonals, as for a plant.
};

/// Describes a block.
struct Block {
    /// The centre of its front face, which must be finite. z points at the viewer, so a unit cube fills z - 1 to z.
    glm::vec3 position{0};
    glm::vec3 size{1};    ///< Its edges, finite and not negative.
    Color color{};        ///< Tints its frames; the alpha is its opacity. With no clip, this is its plain colour.
    ClipId clip{};        ///< The active clip. With none, the first of `clips`, if any.
    ClipSetId clips{};    ///< Those that it can play by name.
    Playback playback{};  ///< Of the active clip.
    /// Degrees about x, then y, then z, through its centre. Each turn is right-handed.
    glm::vec3 rotation{0};
    BlockShape shape = BlockShape::cube;
    /// 0 to 1: how far it ignores shade and light. At 1 it shows its own colours everywhere. It lights nothing else.
    float glow = 0;
};

}  // namespace skewfall
