#include <bit>
#include <utility>

#include <skewfall/formats/detail/animation.hpp>
#include <skewfall/scene/detail/scene_data.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {

ClipId SceneArt::add(Scene& scene, const Animation& animation, Loops role_loops) {
    SpriteClip clip{.loops = animation.loops_given ? animation.clip.loops : role_loops};
    std::vector<std::int64_t> key{clip.loops};
    for (const auto& [loose, duration] : animation.clip.frames) {
        const Sprite sprite = add(scene, loose);
        clip.frames.push_back({sprite, duration});
        const TexelRect rect = sprite.rect.value_or(TexelRect{});
        key.insert(key.end(), {std::bit_cast<std::int64_t>(sprite.texture), rect.x, rect.y, rect.width, rect.height,
                               std::bit_cast<std::int32_t>(sprite.tint), duration.count()});
    }
    ClipId& id = clips_[std::move(key)];
    if (id) return id;
    charge(Cost::parts, clip.frames.size());
    id = scene.add_clip(std::move(clip));
    data_of(scene)->art.set_label(id, animation.name.empty() ? animation.tag : animation.name);
    return id;
}

Sprite SceneArt::add(Scene& scene, const LooseSprite& sprite) {
    if (!sprite.texture) return {.tint = sprite.tint};
    TextureId& id = textures_[sprite.texture];
    if (!id) id = scene.add_texture(*sprite.texture);
    return {id, sprite.rect, sprite.tint};
}

}  // namespace skewfall::detail
