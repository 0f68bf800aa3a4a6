#include <map>
#include <set>
#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>

namespace skewfall {

struct AtlasArt::Parts {
    /// A texture keeps its id from one save of the atlas to the next.
    Sprite sprite_of(std::size_t frame) {
        const SharedSprite shared = sprites.sprite(frame);
        TextureId& id = shared.rect ? pages[sprites.atlas().frames[frame].page] : restored[frame];
        if (!id) id = art.add(shared).texture;
        else if (&art.texture(id) != shared.texture.get()) art.replace(id, shared.texture);
        return {id, shared.rect, shared.tint};
    }

    SpriteClip clip_of(AtlasClip clip, std::optional<Loops> loops) {
        if (loops) clip.loops.reset();
        const Clip<std::size_t> timeline = timeline_of(clip, loops.value_or(forever));
        SpriteClip made{.loops = timeline.loops};
        for (const auto& [frame, duration] : timeline.frames) made.frames.push_back({sprite_of(frame), duration});
        return made;
    }

    [[nodiscard]] Diagnostic no_clip(std::string_view name, Severity severity) const {
        return {.severity = severity,
                .message = fmt::format("the atlas has no clip or frame called \"{}\"", name),
                .remedy = detail::suggest_clip(sprites.atlas(), name)};
    }

    Art art;
    AtlasSprites sprites;
    std::map<std::size_t, TextureId> pages;
    std::map<std::size_t, TextureId> restored;  ///< By frame, for those that do not lie whole on a page.
    std::set<std::string, std::less<>> frames;
    std::map<std::pair<std::string, std::optional<Loops>>, ClipId> clips;
};

AtlasArt::AtlasArt(Art art, Atlas atlas, Filter filter)
    : parts_{std::make_unique<Parts>(Parts{std::move(art), AtlasSprites{std::move(atlas), filter}})} {}
AtlasArt::AtlasArt(AtlasArt&&) noexcept = default;
AtlasArt& AtlasArt::operator=(AtlasArt&&) noexcept = default;
AtlasArt::~AtlasArt() = default;

const Atlas& AtlasArt::atlas() const { return parts_->sprites.atlas(); }

Sprite AtlasArt::frame(std::string_view name) {
    const std::optional<std::size_t> index = parts_->sprites.find_frame(name);
    if (!index)
        throw Error{{.message = fmt::format("the atlas has no frame called \"{}\"", name),
                     .remedy = detail::suggest_frame(atlas(), name)}};
    parts_->frames.emplace(name);
    return parts_->sprite_of(*index);
}

ClipId AtlasArt::clip(std::string_view name, std::optional<Loops> loops) {
    const std::optional<AtlasClip> clip = parts_->sprites.clip_or_still(name);
    if (!clip) throw Error{parts_->no_clip(name, Severity::error)};
    ClipId& id = parts_->clips[{clip->name, loops}];
    if (!id) id = parts_->art.add_clip(parts_->clip_of(*clip, loops));
    return id;
}

std::vector<Diagnostic> AtlasArt::replace(Atlas atlas) {
    Parts& parts = *parts_;
    parts.sprites = AtlasSprites{std::move(atlas), parts.sprites.filter()};
    std::vector<Diagnostic> gone;
    for (const std::string& name : parts.frames) {
        if (const std::optional<std::size_t> frame = parts.sprites.find_frame(name)) parts.sprite_of(*frame);
        else gone.push_back(parts.no_clip(name, Severity::warning));
    }
    for (const auto& [key, id] : parts.clips) {
        if (const auto clip = parts.sprites.clip_or_still(key.first))
            parts.art.replace(id, parts.clip_of(*clip, key.second));
        else gone.push_back(parts.no_clip(key.first, Severity::warning));
    }
    return gone;
}

}  // namespace skewfall
