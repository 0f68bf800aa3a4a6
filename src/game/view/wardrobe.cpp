#include <algorithm>

#include <glm/vec3.hpp>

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

/// The sprite's overall hue at full brightness, so that a ghost in it shows against the well.
Color accent_of(const detail::LooseSprite& sprite) {
    if (!sprite.texture) return sprite.tint;
    const Image& image = sprite.texture->image;
    const TexelRect rect = sprite.rect.value_or(TexelRect{0, 0, image.width(), image.height()});
    constexpr int samples = 8;
    glm::vec3 sum{1};
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const Color texel = image.at(rect.x + rect.width * column / samples, rect.y + rect.height * row / samples);
            sum += glm::vec3{texel.r, texel.g, texel.b} * static_cast<float>(texel.a);
        }
    }
    const glm::vec<3, std::uint8_t> bright{sum / std::max({sum.r, sum.g, sum.b}) * 255.0f};
    return Color{bright.r, bright.g, bright.b} * sprite.tint;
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
            outfit.accent = figure.color.value_or(accent_of(block.idle->clip.frames.front().payload));
            outfit.ghost.tint = ghost.tint * outfit.accent;
        }
    }
}

void dress(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
