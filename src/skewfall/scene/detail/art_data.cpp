#include <algorithm>
#include <tuple>
#include <utility>

#include <skewfall/scene/detail/art_data.hpp>

namespace skewfall::detail {
namespace {

Coverage coverage_of(const Image& image, TexelRect rect, Filter filter) {
    // A smooth filter softens the edge of a hole, which takes blending.
    const Opacity of_hole = filter == Filter::linear ? Opacity::translucent : Opacity::cutout;
    Coverage coverage;
    for (int y = rect.y; y < rect.y + rect.height && coverage != Coverage{Opacity::translucent, true}; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            const std::uint8_t alpha = image.at(x, y).a;
            if (alpha == 255) coverage.any_opaque = true;
            else coverage.include({alpha == 0 ? of_hole : Opacity::translucent});
        }
    }
    return coverage;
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

ClipId ArtData::add_clip(ClipEntry clip) {
    for (const ClipId other : clip.other_clips()) static_cast<void>(clips.index_of(other));
    add_frames(clip, nullptr);
    return clips.add(std::move(clip));
}

std::vector<bool> ArtData::rebuild() {
    const auto shape_of = [](const ClipEntry& clip) {
        return std::tuple{clip.duration, clip.coverage, clip.frame_count, clip.textured};
    };
    const Tables old = std::exchange(tables_, {});
    std::vector<bool> changed(clips.limit());
    for (std::uint32_t index = 0; index < clips.limit(); ++index) {
        ClipEntry& clip = clips.at(index);
        const auto before = shape_of(clip);
        if (clip.base) clip.source = clips[clip.base].source;
        add_frames(clip, &old);
        changed[index] =
            std::exchange(clip.lost_a_clip, false) || shape_of(clip) != before || (index > 0 && !clips.id_at(index));
    }
    std::vector<bool> reshaped = changed;
    for (std::uint32_t index = 1; index < clips.limit(); ++index)
        for (const ClipId other : clips.at(index).other_clips())
            if (changed[other.index]) reshaped[index] = true;
    prepared.reset();
    ++revision_;
    return reshaped;
}

void ArtData::add_frames(ClipEntry& clip, const Tables* old) {
    expect(!clip.source.frames.empty(), "Art: expected a clip with at least one frame");
    expect(clip.source.loops > 0, "Art: expected a clip that plays at least once");
    clip.duration = Milliseconds{0};
    clip.first_frame = static_cast<std::uint32_t>(tables_.frames.size());
    clip.frame_count = clip.source.frames.size();
    clip.coverage = {};
    clip.textured = false;
    clip.has_faces = clip.sides || clip.faces != FaceLooks{};
    for (const auto& [sprite, duration] : clip.source.frames) {
        expect(duration > Milliseconds{0}, "Art: expected every frame's time to be above zero");
        expect(duration <= longest_clip - clip.duration, "Art: expected a clip within longest_clip");
        clip.duration += duration;
        clip.textured |= static_cast<bool>(sprite.texture);
        const std::uint32_t patch = patch_of(sprite, old);
        tables_.frames.push_back({clip.duration, patch, sprite.tint, sprite.glow});
        clip.coverage.include(sprite.tint.a == 255 ? tables_.coverages[patch] : Coverage{Opacity::translucent});
    }
    tables_.has_cutouts |= clip.coverage.opacity == Opacity::cutout;
}

std::uint32_t ArtData::patch_of(const Sprite& sprite, const Tables* old) {
    const auto& [source, version] = textures[sprite.texture];
    const Patch patch{sprite.texture.index, version, sprite.rect.value_or(source->image.rect()),
                      sprite.texture ? filter.value_or(source->filter) : source->filter, sprite.turn};
    expect(source->image.contains(patch.rect), "Art: expected every rectangle of a clip to be inside its texture");
    if (const std::uint32_t known = tables_.patches.find(patch); known != no_index) return known;

    const std::uint32_t before = old != nullptr ? old->patches.find(patch) : no_index;
    tables_.coverages.push_back(before != no_index ? old->coverages[before]
                                                   : coverage_of(source->image, patch.rect, patch.filter));
    return tables_.patches.insert(patch);
}

}  // namespace skewfall::detail
