#include <game/board/block_clip_table.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

BlockClips theme_clips(const LookClips& look, const LookClips& ghost) {
    BlockClips clips{{}, {ghost.idle, ghost.tint * look.accent}, look.accent};
    for (std::size_t role = 0; role < roles.size(); ++role) clips[role] = {look[role], look.tint};
    return clips;
}

ClipId with_faces(Art& art, ClipId clip, const BlockArt& block) {
    const FaceLook sides{block.sides ? art.add(*block.sides) : ClipId{}};
    return art.add_faces(clip, {block.top ? FaceLook{art.add(*block.top)} : sides, sides, sides, {clip}});
}

}  // namespace

BlockClipTable::BlockClipTable(ThemeArt& art, const GameFile& file)
    : garbage_{theme_clips(art.garbage(), art.ghost())} {
    const LookClips& ghost = art.ghost();
    for (std::size_t index = 0; index < file.figures.size(); ++index) {
        const FigureArt& figure = file.figures[index];
        const BlockClips themed = theme_clips(art.figure(file.mode.figures[index].name, index, figure.color), ghost);
        std::vector<BlockClips>& figure_clips = figures_.emplace_back();
        for (const BlockArt& block : figure.blocks) {
            BlockClips& block_clips = figure_clips.emplace_back(themed);
            for (std::size_t role = 0; role < roles.size(); ++role)
                if (const auto& own = block[role])
                    block_clips[role] = {art.art().add(*own), figure.color.value_or(Color{})};
            if (block.sides || block.top)
                for (TintedClip* const own : {&block_clips.idle, &block_clips.shine})
                    own->clip = with_faces(art.art(), own->clip, block);
            if (!block.idle) continue;
            block_clips.accent = figure.color.value_or(accent_of(block.idle->frames.front().payload).value_or(Color{}));
            block_clips.ghost.tint = ghost.tint * block_clips.accent;
        }
    }
}

void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
