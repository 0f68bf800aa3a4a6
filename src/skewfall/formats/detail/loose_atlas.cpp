#include <algorithm>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/loose_atlas.hpp>

namespace skewfall::detail {

LooseSprite LooseAtlas::sprite(std::size_t frame) {
    const AtlasFrame& stored = atlas_.frames.at(frame);
    if (!lies_whole(stored)) {
        std::shared_ptr<const Texture>& texture = restored_[frame];
        if (!texture) texture = std::make_shared<const Texture>(Texture{restore_frame(atlas_, frame), filter_});
        return {.texture = texture};
    }
    std::shared_ptr<const Texture>& texture = pages_[stored.page];
    if (!texture) {
        Texture page{atlas_.pages[stored.page].image, filter_};
        if (atlas_.pages[stored.page].premultiplied) unpremultiply(page.image);
        texture = std::make_shared<const Texture>(std::move(page));
    }
    return {.texture = texture, .rect = stored.rect};
}

Animation LooseAtlas::animation(const AtlasClip& clip) {
    const Clip<std::size_t> timeline = timeline_of(clip, 1);
    const bool halts = std::ranges::count(clip.durations, Milliseconds{0}) > 0;
    Animation animation{.clip = {.loops = timeline.loops}, .loops_given = clip.loops || halts, .name = clip.name};
    for (const auto& [frame, duration] : timeline.frames) animation.clip.frames.push_back({sprite(frame), duration});
    return animation;
}

}  // namespace skewfall::detail
