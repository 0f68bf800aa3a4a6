#include <game/theme/tiles.hpp>
#include <game/view/wardrobe.hpp>

namespace skewfall::game {
namespace {

Outfit theme_outfit(const SceneLook& look, const SceneLook& ghost) {
    return {.idle = {look.idle, look.tint},
            .shine = {look.shine, look.tint},
            .clear = {look.clear, look.tint},
            .ghost = {ghost.idle, ghost.tint * look.accent},
            .accent = look.accent};
}

}  // namespace

Wardrobe::Wardrobe(StageArt& art, const GameFile& file) : garbage_{theme_outfit(art.garbage(), art.ghost())} {
    const SceneLook& ghost = art.ghost();
    for (std::size_t index = 0; index < file.figures.size(); ++index) {
        const FigureArt& figure = file.figures[index];
        const Outfit themed = theme_outfit(art.figure(file.mode.figures[index].name, index, figure.color), ghost);
        const auto own = [&](const detail::Animation& animation) {
            return TintedClip{art.clip(animation), figure.color.value_or(Color{})};
        };
        std::vector<Outfit>& outfits = figures_.emplace_back();
        for (const BlockArt& block : figure.blocks) {
            Outfit& outfit = outfits.emplace_back(themed);
            if (block.shine) outfit.shine = own(*block.shine);
            if (block.clear) outfit.clear = own(*block.clear);
            if (!block.idle) continue;
            outfit.idle = own(*block.idle);
            outfit.accent = figure.color.value_or(accent_of(block.idle->clip.frames.front().payload).value_or(Color{}));
            outfit.ghost.tint = ghost.tint * outfit.accent;
        }
    }
}

void dress(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
