#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/detail/animation.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/loose_atlas.hpp>

namespace skewfall {

struct AtlasArt::Parts {
    Scene* scene;
    detail::LooseAtlas atlas;
    detail::SceneArt art;
};

AtlasArt::AtlasArt(Scene& scene, Atlas atlas, Filter filter)
    : parts_{std::make_unique<Parts>(Parts{&scene, detail::LooseAtlas{std::move(atlas), filter}})} {}
AtlasArt::AtlasArt(AtlasArt&&) noexcept = default;
AtlasArt& AtlasArt::operator=(AtlasArt&&) noexcept = default;
AtlasArt::~AtlasArt() = default;

const Atlas& AtlasArt::atlas() const { return parts_->atlas.atlas(); }

Sprite AtlasArt::frame(std::string_view name) {
    const std::optional<std::size_t> index = parts_->atlas.find_frame(name);
    if (!index)
        throw Error{{.message = fmt::format("the atlas has no frame called \"{}\"", name),
                     .remedy = detail::suggest_frame(atlas(), name)}};
    return parts_->art.add(*parts_->scene, parts_->atlas.sprite(*index));
}

ClipId AtlasArt::clip(std::string_view name, std::optional<Loops> loops) {
    std::optional<AtlasClip> clip = parts_->atlas.clip_or_still(name);
    if (!clip)
        throw Error{{.message = fmt::format("the atlas has no clip or frame called \"{}\"", name),
                     .remedy = detail::suggest_clip(atlas(), name)}};
    if (loops) clip->loops.reset();
    return parts_->art.add(*parts_->scene, parts_->atlas.animation(*clip), loops.value_or(forever));
}

}  // namespace skewfall
