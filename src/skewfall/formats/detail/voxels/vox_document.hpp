#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <glm/ext/vector_int3_sized.hpp>

#include <skewfall/core/color.hpp>

// A MagicaVoxel file as it is stored, in its own axes. These functions throw Error, naming no file, at the first fault.
namespace skewfall::detail {

/// One of the 48 rotations and mirrorings of a cube, and then a translation.
struct VoxTransform {
    glm::i64vec3 source{0, 1, 2};  ///< The axis that each axis of the result is taken from.
    glm::i64vec3 sign{1};
    glm::i64vec3 offset{0};

    [[nodiscard]] glm::i64vec3 turned(glm::i64vec3 vector) const {
        const auto along = [&](std::int64_t axis) { return vector[static_cast<int>(axis)]; };
        return sign * glm::i64vec3{along(source.x), along(source.y), along(source.z)};
    }

    /// `inner`, and then this.
    [[nodiscard]] VoxTransform after(const VoxTransform& inner) const {
        return {sign * turned(inner.source), turned(inner.sign), turned(inner.offset) + offset};
    }
};

struct VoxModel {
    glm::i64vec3 size{0};
    std::string_view voxels;  ///< Four bytes each: x, y, z and colour.
};

/// What a node is from one frame of the animation on.
struct VoxKeyframe {
    std::uint32_t frame = 0;
    VoxTransform transform;
    std::optional<std::uint32_t> model;  ///< Only a shape has one.
};

/// A transform, a group or a shape of the scene graph, whose root is node 0.
struct VoxNode {
    std::vector<VoxKeyframe> keyframes;  ///< In order of time. A group has none.
    std::vector<std::uint32_t> children;
    std::uint32_t layer = UINT32_MAX;
    bool hidden = false;
    bool loops = false;  ///< Its keyframes repeat. Otherwise it holds the last.
};

/// As much of a material as a block can show. Both are from 0 to 1.
struct VoxMaterial {
    float transparency = 0;
    float emission = 0;
};

struct VoxDocument {
    std::vector<VoxModel> models;
    bool models_are_frames = false;          ///< As a PACK chunk says.
    std::map<std::uint32_t, VoxNode> nodes;  ///< Old files have none.
    std::set<std::uint32_t> hidden_layers;
    std::array<Color, 256> palette;           ///< Indexed by a voxel's colour. 0 is empty.
    std::array<VoxMaterial, 256> materials;   ///< Likewise.
    std::array<std::uint8_t, 256> numbers{};  ///< The editor's number for each colour, after any reordering.
};

/// Whether `head`, which may be cut short, starts as a MagicaVoxel file does.
[[nodiscard]] bool is_vox(std::string_view head);

/// The result points into `bytes`.
[[nodiscard]] VoxDocument parse_vox(std::string_view bytes);

[[noreturn]] void throw_damaged_vox(const std::string& cause);

}  // namespace skewfall::detail
