#include <game/board/depths.hpp>
#include <game/board/figure_view.hpp>

namespace skewfall::game {
namespace {

Block figure_block(const BlockClipTable& clip_table, const rules::Figure& figure, const FigurePose& pose,
                   std::size_t index) {
    const rules::SpecialKind special = figure.special(index, pose.specials);
    const BlockClips& block_clips =
        special != 0 ? clip_table.of_special(special) : clip_table.of(pose.figure, index, pose.orientation);
    const rules::Point cell = figure.block(index, pose.orientation);
    Block block{.position = glm::vec3{pose.origin, 0} + pose.fit.position({cell.x, cell.y}) * pose.scale,
                .size = glm::vec3{pose.fit.edge * pose.scale}};
    TintedClip clip = pose.manner == FigurePose::Manner::greyed ? block_clips.greyed : block_clips.idle;
    // A special in hold keeps its art, or the player could not tell where it is.
    if (pose.manner == FigurePose::Manner::greyed && special != 0)
        clip = {block_clips.idle.clip, block_clips.idle.tint * Color{150, 150, 150}};
    if (pose.manner == FigurePose::Manner::ghost) {
        // Flat, and a little behind the fronts, so that the piece hides it where the two overlap.
        clip = block_clips.ghost;
        block.position.z = depths::ghost;
        block.size.z = 0;
    } else if (pose.manner == FigurePose::Manner::ghost_fill) {
        block.position.z = depths::ghost_fill;
        block.size.z = 0;
    }
    block.clip = clip.clip;
    block.color = clip.tint * pose.tint;
    return block;
}

}  // namespace

void FigureView::show(Scene& scene, const BlockClipTable& clip_table, const rules::Mode& mode,
                      const std::optional<FigurePose>& pose) {
    if (pose == pose_) return;
    // Blocks that only move are kept, so that their animation runs on.
    if (!pose || !pose_ || pose->figure != pose_->figure || pose->manner != pose_->manner) {
        for (const Entity block : blocks_) scene.destroy(block);
        blocks_.clear();
    }
    pose_ = pose;
    if (!pose) return;

    const rules::Figure& figure = mode.figures[pose->figure];
    for (std::size_t index = 0; index < figure.blocks.size(); ++index) {
        Block block = figure_block(clip_table, figure, *pose, index);
        block.playback = clip_table.idling(scene, block.clip);
        if (index == blocks_.size()) {
            blocks_.push_back(scene.spawn(block));
            continue;
        }
        if (scene.describe(blocks_[index]).clip != block.clip) scene.play(blocks_[index], block.clip, block.playback);
        scene.move_to(blocks_[index], block.position);
        scene.set_size(blocks_[index], block.size);
        scene.set_color(blocks_[index], block.color);
    }
}

}  // namespace skewfall::game
