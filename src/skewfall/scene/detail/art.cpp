#include <algorithm>
#include <atomic>
#include <utility>

#include <skewfall/scene/detail/art.hpp>

namespace skewfall::detail {
namespace {

std::uint32_t next_art_serial() {
    static std::atomic<std::uint32_t> last{0};
    return ++last;
}

Opacity opacity_of(const Texture& texture, TexelRect rect) {
    // A smooth filter softens the edge of a hole, which takes blending.
    const Opacity of_hole = texture.filter == Filter::linear ? Opacity::translucent : Opacity::cutout;
    Opacity opacity = Opacity::opaque;
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            const std::uint8_t alpha = texture.image.at(x, y).a;
            if (alpha == 0) opacity = of_hole;
            else if (alpha != 255) return Opacity::translucent;
        }
    }
    return opacity;
}

template <class Container> std::uint32_t next_index(const Container& container) {
    return static_cast<std::uint32_t>(container.size());
}

}  // namespace

std::uint64_t Patch::hash() const {
    std::uint64_t hash = texture;
    for (const int part : {rect.x, rect.y, rect.width, rect.height})
        hash = hash_step(hash << 16U, static_cast<std::uint64_t>(part));
    return hash;
}

Art::Art() : serial_{next_art_serial()} {
    add_texture({Image{{1, 1}, Color{}}, Filter::nearest});
    add_clip({.frames = {{}}, .loops = forever}, {});
    add_clip_set({});
}

TextureId Art::add_texture(Texture texture) {
    expect(!texture.image.size().empty(), "Scene::add_texture: expected an image that is not empty");
    textures_.push_back(std::move(texture));
    return id_at<TextureId>(next_index(textures_) - 1);
}

ClipId Art::add_clip(SpriteClip clip, ClipId sides) {
    expect(!clip.frames.empty(), "Scene::add_clip: expected at least one frame");
    expect(clip.loops > 0, "Scene::add_clip: expected a clip that plays at least once");
    const std::uint32_t index = next_index(clips_);
    ClipEntry entry{.duration = Milliseconds{0},
                    .first_frame = next_index(frames_),
                    .sides = sides ? clips_[index_of(sides)].sides : index,
                    .opacity = sides ? clips_[index_of(sides)].opacity : Opacity::opaque};
    for (const auto& [sprite, duration] : clip.frames) {
        expect(duration > Milliseconds{0}, "Scene::add_clip: expected every frame's time to be above zero");
        expect(duration <= longest_clip - entry.duration, "Scene::add_clip: expected a clip within longest_clip");
        entry.duration += duration;
        const std::uint32_t patch = patch_of(sprite);
        frames_.push_back({entry.duration, patch, sprite.tint});
        entry.opacity = std::max(entry.opacity, sprite.tint.a == 255 ? patch_opacities_[patch] : Opacity::translucent);
    }
    has_cutouts_ |= entry.opacity == Opacity::cutout;
    entry.source = std::move(clip);
    clips_.push_back(std::move(entry));
    return id_at<ClipId>(index);
}

ClipSetId Art::add_clip_set(std::vector<NamedClip> clips) {
    for (const NamedClip& named : clips) static_cast<void>(index_of(named.clip));
    clip_sets_.push_back(std::move(clips));
    return id_at<ClipSetId>(next_index(clip_sets_) - 1);
}

std::uint32_t Art::patch_of(const Sprite& sprite) {
    const Texture& source = texture(index_of(sprite.texture));
    const Patch patch{sprite.texture.index, sprite.rect.value_or(source.image.rect())};
    expect(source.image.contains(patch.rect), "Scene::add_clip: expected every rectangle to be inside its texture");
    if (const std::uint32_t known = patches_.find(patch); known != no_index) return known;
    patch_opacities_.push_back(opacity_of(source, patch.rect));
    return patches_.insert(patch);
}

}  // namespace skewfall::detail
