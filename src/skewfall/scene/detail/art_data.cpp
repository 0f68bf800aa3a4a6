#include <algorithm>
#include <tuple>
#include <utility>

#include <skewfall/scene/detail/art_data.hpp>

namespace skewfall::detail {
namespace {

Opacity opacity_of(const Image& image, TexelRect rect, Filter filter) {
    // A smooth filter softens the edge of a hole, which takes blending.
    const Opacity of_hole = filter == Filter::linear ? Opacity::translucent : Opacity::cutout;
    Opacity opacity = Opacity::opaque;
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            const std::uint8_t alpha = image.at(x, y).a;
            if (alpha == 0) opacity = of_hole;
            else if (alpha != 255) return Opacity::translucent;
        }
    }
    return opacity;
}

}  // namespace

TextureEntry::TextureEntry(std::shared_ptr<const Texture> held) : texture{std::move(held)} {
    expect(!texture->image.size().empty(), "Art: expected a texture whose image is not empty");
}

std::uint64_t Patch::hash() const {
    std::uint64_t hash = version;
    for (const int part : {rect.x, rect.y, rect.width, rect.height})
        hash = hash_step(hash << 16U, static_cast<std::uint64_t>(part));
    return hash;
}

ArtData::ArtData()
    : textures{TextureEntry{std::make_shared<const Texture>(Texture{Image{{1, 1}, Color{}}, Filter::nearest})}},
      clips{{.source = {.frames = {{}}, .loops = forever}}} {
    add_frames(clips.at(0), nullptr);
}

ClipId ArtData::add_clip(SpriteClip clip, ClipId sides) {
    const ClipId id = clips.add({.source = std::move(clip)});
    ClipEntry& entry = clips[id];
    entry.sides = sides ? clips.index_of(sides) : id.index;
    add_frames(entry, nullptr);
    entry.opacity = std::max(entry.own_opacity, clips.at(entry.sides).own_opacity);
    return id;
}

std::vector<bool> ArtData::rebuild() {
    const auto shape_of = [](const ClipEntry& clip) { return std::tuple{clip.duration, clip.opacity, clip.sides}; };
    const Tables old = std::exchange(tables_, {});
    std::vector<decltype(shape_of({}))> before;
    for (std::uint32_t index = 0; index < clips.limit(); ++index) {
        before.push_back(shape_of(clips.at(index)));
        add_frames(clips.at(index), &old);
    }
    std::vector<bool> reshaped(clips.limit());
    for (std::uint32_t index = 1; index < clips.limit(); ++index) {
        ClipEntry& clip = clips.at(index);
        if (!clips.id_at(clip.sides)) clip.sides = index;
        clip.opacity = std::max(clip.own_opacity, clips.at(clip.sides).own_opacity);
        reshaped[index] = !clips.id_at(index) || shape_of(clip) != before[index];
    }
    for (std::uint32_t index = 1; index < clips.limit(); ++index)
        reshaped[index] = reshaped[index] || reshaped[clips.at(index).sides];
    prepared.reset();
    ++revision_;
    return reshaped;
}

void ArtData::add_frames(ClipEntry& clip, const Tables* old) {
    expect(!clip.source.frames.empty(), "Art: expected a clip with at least one frame");
    expect(clip.source.loops > 0, "Art: expected a clip that plays at least once");
    clip.duration = Milliseconds{0};
    clip.first_frame = static_cast<std::uint32_t>(tables_.frames.size());
    clip.own_opacity = Opacity::opaque;
    for (const auto& [sprite, duration] : clip.source.frames) {
        expect(duration > Milliseconds{0}, "Art: expected every frame's time to be above zero");
        expect(duration <= longest_clip - clip.duration, "Art: expected a clip within longest_clip");
        clip.duration += duration;
        const std::uint32_t patch = patch_of(sprite, old);
        tables_.frames.push_back({clip.duration, patch, sprite.tint});
        clip.own_opacity =
            std::max(clip.own_opacity, sprite.tint.a == 255 ? tables_.opacities[patch] : Opacity::translucent);
    }
    tables_.has_cutouts |= clip.own_opacity == Opacity::cutout;
}

std::uint32_t ArtData::patch_of(const Sprite& sprite, const Tables* old) {
    const auto& [source, version] = textures[sprite.texture];
    const Patch patch{sprite.texture.index, version, sprite.rect.value_or(source->image.rect()),
                      sprite.texture ? filter.value_or(source->filter) : source->filter};
    expect(source->image.contains(patch.rect), "Art: expected every rectangle of a clip to be inside its texture");
    if (const std::uint32_t known = tables_.patches.find(patch); known != no_index) return known;

    const std::uint32_t before = old != nullptr ? old->patches.find(patch) : no_index;
    tables_.opacities.push_back(before != no_index ? old->opacities[before]
                                                   : opacity_of(source->image, patch.rect, patch.filter));
    return tables_.patches.insert(patch);
}

}  // namespace skewfall::detail
