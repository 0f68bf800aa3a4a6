#include <algorithm>
#include <bit>
#include <utility>

#include <skewfall/scene/art.hpp>
#include <skewfall/scene/detail/scene_data.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

/// Brings the tables of `art`, and the scenes that share it, up to date with its textures and clips.
void follow_changes(detail::ArtData& art) {
    const std::vector<bool> reshaped = art.rebuild();
    for (const std::weak_ptr<detail::SceneData>& user : art.scenes)
        if (const std::shared_ptr<detail::SceneData> scene = user.lock()) scene->place_again(reshaped);
}

/// `rect`, cut to `image`. At least one texel is left.
TexelRect cut_to(const Image& image, TexelRect rect) {
    const int x = std::min(rect.x, image.width() - 1);
    const int y = std::min(rect.y, image.height() - 1);
    return {x, y, std::min(rect.width, image.width() - x), std::min(rect.height, image.height() - y)};
}

void for_each_sprite_of(detail::ArtData& art, TextureId texture, auto change) {
    for (const ClipId id : art.clips.ids())
        for (SpriteClip::Frame& frame : art.clips[id].source.frames)
            if (frame.payload.texture == texture) change(frame.payload);
}

void forget_shared(auto& added, auto id) {
    std::erase_if(added, [id](const auto& entry) { return entry.second == id; });
}

}  // namespace

const std::shared_ptr<detail::ArtData>& detail::data_of(const Art& art) { return art.data_; }

Art::Art() : data_{std::make_shared<detail::ArtData>()} {}

TextureId Art::add_texture(Texture texture) {
    return data_->textures.add(detail::TextureEntry{std::make_shared<const Texture>(std::move(texture))});
}

ClipId Art::add_clip(SpriteClip clip, ClipId sides) {
    return data_->add_clip({.source = std::move(clip), .sides = sides});
}

ClipId Art::add_faces(ClipId clip, const FaceLooks& faces) {
    std::vector<std::int64_t> key{-1, clip.generation};
    for (const FaceLook& look : {faces.top, faces.bottom, faces.sides, faces.front})
        key.insert(key.end(),
                   {look.clip.generation,
                    look.color ? std::int64_t{std::bit_cast<std::uint32_t>(*look.color)} : std::int64_t{-1}});
    const detail::ClipEntry& base = data_->clips[clip];
    ClipId& id = data_->shared_clips[std::move(key)];
    if (id) return id;
    charge(Cost::parts, base.source.frames.size());
    return id = data_->add_clip({base.source, base.sides, faces, base.base ? base.base : clip, base.name});
}

ClipSetId Art::add_clip_set(std::vector<NamedClip> clips) {
    for (const NamedClip& named : clips) static_cast<void>(clip(named.clip));
    return data_->clip_sets.add(std::move(clips));
}

Sprite Art::add(const SharedSprite& sprite) {
    if (!sprite.texture) return {.tint = sprite.tint, .glow = sprite.glow};
    TextureId& id = data_->shared_textures[sprite.texture.get()];
    if (!id) id = data_->textures.add(detail::TextureEntry{sprite.texture});
    return {id, sprite.rect, sprite.tint, sprite.turn, sprite.glow};
}

ClipId Art::add(const SharedClip& clip, ClipId sides, const std::string& name) {
    SpriteClip own{.loops = clip.loops};
    std::vector<std::int64_t> key{clip.loops, sides.generation};
    for (const auto& [shared, duration] : clip.frames) {
        const Sprite sprite = add(shared);
        own.frames.push_back({sprite, duration});
        const TexelRect rect = sprite.rect.value_or(TexelRect{});
        key.insert(key.end(), {sprite.texture.generation, rect.x, rect.y, rect.width, rect.height,
                               std::bit_cast<std::int32_t>(sprite.tint), duration.count(),
                               std::bit_cast<std::int32_t>(sprite.glow),
                               sprite.turn.quarters * 4 + (sprite.turn.flip_x ? 2 : 0) + (sprite.turn.flip_y ? 1 : 0)});
    }
    ClipId& id = data_->shared_clips[std::move(key)];
    if (id) return id;
    charge(Cost::parts, own.frames.size());
    id = add_clip(std::move(own), sides);
    data_->clips[id].name = name;
    return id;
}

void Art::replace(TextureId id, Texture texture) { replace(id, std::make_shared<const Texture>(std::move(texture))); }

void Art::replace(TextureId id, std::shared_ptr<const Texture> texture) {
    detail::expect(id && texture, "Art::replace: expected a texture and its id");
    const Texture& held = *(data_->textures[id] = detail::TextureEntry{std::move(texture)}).texture;
    forget_shared(data_->shared_textures, id);
    for_each_sprite_of(*data_, id, [&](Sprite& sprite) {
        if (sprite.rect) sprite.rect = cut_to(held.image, *sprite.rect);
    });
    follow_changes(*data_);
}

void Art::replace(ClipId id, SpriteClip clip) {
    detail::expect(static_cast<bool>(id), "Art::replace: expected the id of a clip");
    data_->clips[id].source = std::move(clip);
    data_->clips[id].base = {};
    forget_shared(data_->shared_clips, id);
    follow_changes(*data_);
}

void Art::remove(TextureId id) {
    if (!id) return;
    data_->textures.remove(id);
    forget_shared(data_->shared_textures, id);
    for_each_sprite_of(*data_, id, [](Sprite& sprite) { sprite = {.tint = sprite.tint}; });
    follow_changes(*data_);
}

void Art::remove(ClipId id) {
    if (!id) return;
    data_->clips.remove(id);
    forget_shared(data_->shared_clips, id);
    for (const ClipId other : data_->clips.ids()) data_->clips[other].forget(id);
    for (const ClipSetId set : data_->clip_sets.ids())
        std::erase_if(data_->clip_sets[set], [id](const NamedClip& named) { return named.clip == id; });
    follow_changes(*data_);
}

void Art::remove(ClipSetId id) {
    if (!id) return;
    data_->clip_sets.remove(id);
    for (const std::weak_ptr<detail::SceneData>& user : data_->scenes)
        if (const auto scene = user.lock()) std::ranges::replace(scene->clip_sets, id.index, 0U);
}

void Art::override_filter(std::optional<Filter> filter) {
    if (std::exchange(data_->filter, filter) != filter) follow_changes(*data_);
}

std::optional<Filter> Art::overriding_filter() const { return data_->filter; }

const Texture& Art::texture(TextureId id) const { return *data_->textures[id].texture; }

const SpriteClip& Art::clip(ClipId id) const { return data_->clips[id].source; }

std::vector<ClipId> Art::face_clips(ClipId id) const {
    std::vector<ClipId> shown{id};
    for (const ClipId other : data_->clips[id].other_clips())
        if (other) shown.push_back(other);
    return shown;
}

bool Art::is_made_of_others(ClipId id) const { return data_->clips[id].faces != FaceLooks{}; }

const std::string& Art::name(ClipId id) const { return data_->clips[id].name; }

std::vector<ClipId> Art::clips() const { return data_->clips.ids(); }

SharedSprite Art::shared(const Sprite& sprite) const {
    return {sprite.texture ? data_->textures[sprite.texture].texture : nullptr, sprite.rect, sprite.tint, sprite.turn,
            sprite.glow};
}

}  // namespace skewfall
