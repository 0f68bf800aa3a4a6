#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include <skewfall/formats/detail/voxels/vox_cells.hpp>
#include <skewfall/formats/detail/voxels/vox_frames.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// The instances that move, frame by frame.
using MovingInstances = std::vector<std::vector<VoxInstance>>;

std::uint64_t voxel_count_of(const std::vector<VoxInstance>& instances) {
    std::uint64_t count = 0;
    for (const VoxInstance& instance : instances) count += instance.model->voxels.size() / 4;
    return count;
}

std::vector<VoxInstance> those_that_move(const std::vector<VoxInstance>& instances, bool moves) {
    std::vector<VoxInstance> chosen;
    for (const VoxInstance& instance : instances)
        if (instance.moves == moves) chosen.push_back(instance);
    return chosen;
}

/// Empty if the frames, with `still_voxels`, are more work than a still model may be.
MovingInstances every_frame_of(const VoxDocument& document, std::uint32_t frame_count, std::uint64_t still_voxels) {
    constexpr std::uint64_t voxels_for_an_instance = 8;
    if (frame_count > most_vox_frames) return {};
    MovingInstances frames;
    std::uint64_t work = still_voxels;
    for (std::uint32_t frame = 0; frame < frame_count; ++frame) {
        const std::vector<VoxInstance> all = visible_instances(document, frame);
        work += voxel_count_of(frames.emplace_back(those_that_move(all, true))) + voxels_for_an_instance * all.size();
        if (work > most_blocks) return {};
    }
    return frames;
}

std::vector<Block> kinds_of_colors(const VoxDocument& document) {
    // Blocks neither reflect nor refract, so the clearest glass must keep some opacity to be seen.
    constexpr float clearest = 0.8f;
    std::vector<Block> kinds(document.palette.size());
    for (std::size_t color = 0; color < kinds.size(); ++color) {
        const VoxMaterial material = document.materials[color];
        kinds[document.numbers[color]] = {.color = faded(document.palette[color], 1 - clearest * material.transparency),
                                          .glow = material.emission};
    }
    return kinds;
}

Result<VoxFrames> read_vox_frames(const std::filesystem::path& file, UpAxis up,
                                  std::optional<std::uint32_t> only_frame) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    charge(Cost::drawing, bytes->size());
    const VoxDocument document = parse_vox(*bytes);
    const std::uint32_t frame_count = frame_count_of(document);

    const std::vector<VoxInstance> first = visible_instances(document, only_frame.value_or(0));
    if (const std::uint64_t count = voxel_count_of(first); count > most_blocks)
        throw Error{too_many_blocks("the model", count, "hide or hollow some of its objects")};
    const std::vector<VoxInstance> still = those_that_move(first, false);

    std::vector<Diagnostic> warnings;
    MovingInstances moving;
    if (!only_frame && frame_count > 1) {
        moving = every_frame_of(document, frame_count, voxel_count_of(still));
        if (moving.empty())
            warnings.push_back({Severity::warning, file, 0,
                                "the animation is too large to play, so only its first frame is shown",
                                "keep it within " + with_commas(most_vox_frames) + " frames, and " +
                                    with_commas(most_blocks) + " voxels in all of them together"});
    }
    if (moving.empty()) moving.push_back(those_that_move(first, true));
    charge(Cost::drawing, voxel_count_of(still) * block_in_pixels);
    for (const std::vector<VoxInstance>& frame : moving) charge(Cost::drawing, voxel_count_of(frame) * block_in_pixels);

    VoxFrames frames = cells_of_instances(document, still, moving, up);
    frames.voxels.kinds = kinds_of_colors(document);
    frames.frame_count = frame_count;
    if (frames.voxels.stacks.empty())
        warnings.push_back(
            {Severity::warning, file, 0, "the model shows no voxels", "check that its layers are not all hidden"});
    return {std::move(frames), std::move(warnings)};
}

SharedSprite sprite_like(const Block& block, const Art& art) {
    SharedSprite sprite = block.clip ? art.shared(art.clip(block.clip).frames.front().payload) : SharedSprite{};
    sprite.tint = sprite.tint * block.color;
    sprite.glow = std::max(sprite.glow, block.glow);
    return sprite;
}

}  // namespace

Result<VoxFrames> load_vox_frames(const std::filesystem::path& file, UpAxis up,
                                  std::optional<std::uint32_t> only_frame) {
    return catching_within_limits(file, [&] { return read_vox_frames(file, up, only_frame); });
}

Voxels playing_voxels(VoxFrames frames, Art& art, Milliseconds frame_time) {
    // A clear texel makes a block a cut-out. A clear tint would make it translucent, and so need sorting.
    const SharedSprite nothing{std::make_shared<const Texture>(Texture{Image{{1, 1}}, Filter::nearest})};
    std::vector<Block>& kinds = frames.voxels.kinds;
    for (const VoxHistory& history : frames.histories) {
        SharedClip clip{.loops = forever};
        for (std::size_t index = 0; index < history.size(); ++index) {
            const auto& [frame, kind] = history[index];
            const std::uint32_t end = index + 1 < history.size() ? history[index + 1].frame : frames.frame_count;
            clip.frames.push_back({kind ? sprite_like(kinds[*kind], art) : nothing, frame_time * (end - frame)});
        }
        kinds.push_back({.clip = art.add(clip)});
    }
    return std::move(frames.voxels);
}

}  // namespace skewfall::detail
