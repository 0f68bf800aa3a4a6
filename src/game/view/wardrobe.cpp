#include <algorithm>

#include <game/view/wardrobe.hpp>
#include <glm/vec3.hpp>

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

Wardrobe::Wardrobe(Scene& scene, const Theme& theme, const GameFile& file) {
    const TextureId atlas = scene.add_texture(theme.atlas);
    const SceneLook ghost = add_look(scene, atlas, theme.ghost);
    garbage_ = theme_outfit(add_look(scene, atlas, theme.garbage), ghost);

    detail::SceneArt own_art;
    for (std::size_t index = 0; index < file.figures.size(); ++index) {
        const FigureArt& figure = file.figures[index];
        const Look look = look_of(theme, file.mode.figures[index].name, index, figure.color);
        const Outfit themed = theme_outfit(add_look(scene, atlas, look), ghost);
        const auto own = [&](const detail::Animation& animation) {
            return TintedClip{own_art.add(scene, animation, animation.clip.loops), figure.color.value_or(Color{})};
        };
        std::vector<Outfit>& outfits = figures_.emplace_back();
        for (const BlockArt& art : figure.blocks) {
            Outfit& outfit = outfits.emplace_back(themed);
            if (art.shine) outfit.shine = own(*art.shine);
            if (art.clear) outfit.clear = own(*art.clear);
            if (!art.idle) continue;
            outfit.idle = own(*art.idle);
            outfit.accent = figure.color.value_or(accent_of(art.idle->clip.frames.front().payload));
            outfit.ghost.tint = ghost.tint * outfit.accent;
        }
    }
}

void dress(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
