#include <game/board/block_clip_table.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

BlockClips theme_clips(const SceneLook& look, const SceneLook& ghost) {
    return {.idle = {look.idle, look.tint},
            .shine = {look.shine, look.tint},
            .clear = {look.clear, look.tint},
            .ghost = {ghost.idle, ghost.tint * look.accent},
            .accent = look.accent};
}

}  // namespace

BlockClipTable::BlockClipTable(ThemeArt& art, const GameFile& file)
    : garbage_{theme_clips(art.garbage(), art.ghost())} {
    const SceneLook& ghost = art.ghost();
    for (std::size_t index = 0; index < file.figures.size(); ++index) {
        const FigureArt& figure = file.figures[index];
        const BlockClips themed = theme_clips(art.figure(file.mode.figures[index].name, index, figure.color), ghost);
        const auto own = [&](const detail::Animation& animation) {
            return TintedClip{art.clip(animation), figure.color.value_or(Color{})};
        };
        std::vector<BlockClips>& figure_clips = figures_.emplace_back();
        for (const BlockArt& block : figure.blocks) {
            BlockClips& block_clips = figure_clips.emplace_back(themed);
            if (block.shine) block_clips.shine = own(*block.shine);
            if (block.clear) block_clips.clear = own(*block.clear);
            if (!block.idle) continue;
            block_clips.idle = own(*block.idle);
            block_clips.accent =
                figure.color.value_or(accent_of(block.idle->clip.frames.front().payload).value_or(Color{}));
            block_clips.ghost.tint = ghost.tint * block_clips.accent;
        }
    }
}

void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
