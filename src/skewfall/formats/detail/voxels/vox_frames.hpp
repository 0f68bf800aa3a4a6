#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/art.hpp>
#include <skewfall/scene/voxels.hpp>

// A MagicaVoxel animation as blocks. Every cell that is ever filled has a block, which is clear while its cell is
// empty.
namespace skewfall::detail {

inline constexpr std::uint32_t most_vox_frames = 4096;
inline constexpr Milliseconds longest_vox_frame{100'000};

/// What a cell holds from one frame on.
struct VoxChange {
    std::uint16_t frame = 0;
    std::optional<std::uint8_t> kind;  ///< Empty if the cell is.

    auto operator<=>(const VoxChange&) const = default;
};

/// The changes of a cell, from frame 0.
using VoxHistory = std::vector<VoxChange>;

struct VoxFrames {
    /// It has a kind for each of the 256 colours. A stack whose kind is 256 + i goes through `histories[i]`.
    Voxels voxels;
    std::vector<VoxHistory> histories;
    std::uint32_t frame_count = 1;  ///< The file's, even if only one was read.
};

/// Reads every frame, or else `only_frame`, which has no histories. The least corner of the first that is read is at
/// cell (0, 0, 0). An animation that is too large to play gives its first frame, with a warning.
Result<VoxFrames> load_vox_frames(const std::filesystem::path& file, UpAxis up,
                                  std::optional<std::uint32_t> only_frame = {});

/// Gives each history a kind that plays it, from clips that are added to `art`. Any clips of the first 256 kinds must
/// be in `art`. Of such a clip, a cell that changes shows only the first frame.
[[nodiscard]] Voxels playing_voxels(VoxFrames frames, Art& art, Milliseconds frame_time);

}  // namespace skewfall::detail
