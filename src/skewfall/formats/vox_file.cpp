#include <utility>

#include <skewfall/formats/detail/voxels/vox_frames.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

Result<Voxels> load_vox(const std::filesystem::path& file, UpAxis up) {
    Result<detail::VoxFrames> first = detail::load_vox_frames(file, up, 0);
    if (!first) return first.diagnostics();
    return {std::move(first->voxels), first.diagnostics()};
}

Result<Voxels> load_animated_vox(const std::filesystem::path& file, Art& art, UpAxis up, Milliseconds frame_time) {
    detail::expect(frame_time > Milliseconds{0} && frame_time <= detail::longest_vox_frame,
                   "load_animated_vox: expected a frame time from 1 ms to 100 s");
    return within_limits(file, [&]() -> Result<Voxels> {
        Result<detail::VoxFrames> frames = detail::load_vox_frames(file, up);
        if (!frames) return frames.diagnostics();
        return {detail::playing_voxels(std::move(*frames), art, frame_time), frames.diagnostics()};
    });
}

}  // namespace skewfall
