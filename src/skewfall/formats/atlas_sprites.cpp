
#include <skewfall/core/detail/alpha.hpp>
#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

namespace {

/// Fills `index` on first use.
std::optional<std::size_t> find_indexed(const auto& all, auto& index, std::string_view name) {
    const std::span<const detail::NameSpelling> spellings = detail::name_spellings();
    if (index.empty())
        for (std::size_t place = 0; place < all.size(); ++place)
            for (std::size_t rank = 0; rank < spellings.size(); ++rank)
                index.try_emplace({rank, spellings[rank](all[place].name)}, place);
    for (std::size_t rank = 0; rank < spellings.size(); ++rank)
        if (const auto found = index.find({rank, spellings[rank](name)}); found != index.end()) return found->second;
    return std::nullopt;
}

}  // namespace

SharedSprite AtlasSprites::sprite(std::size_t frame) {
    const AtlasFrame& stored = atlas_.frames.at(frame);
    if (!detail::lies_whole(stored)) {
        std::shared_ptr<const Texture>& texture = restored_[frame];
        if (!texture) {
            charge(Cost::copies, detail::bytes_of(stored.size));
            texture = std::make_shared<const Texture>(
                Texture{restore_frame(atlas_, frame), filter_, source_of(atlas_, frame)});
        }
        return {.texture = texture};
    }
    std::shared_ptr<const Texture>& texture = pages_[stored.page];
    if (!texture) {
        charge(Cost::copies, detail::bytes_of(atlas_.pages[stored.page].image.size()));
        Texture page{atlas_.pages[stored.page].image, filter_, utf8_of(atlas_.pages[stored.page].file.filename())};
        if (atlas_.pages[stored.page].premultiplied) detail::unpremultiply(page.image);
        texture = std::make_shared<const Texture>(std::move(page));
    }
    return {.texture = texture, .rect = stored.rect};
}

SharedClip AtlasSprites::clip(const AtlasClip& clip, Loops loops) {
    const Clip<std::size_t> timeline = timeline_of(clip, loops);
    SharedClip sprites{.loops = timeline.loops};
    for (const auto& [frame, duration] : timeline.frames) sprites.frames.push_back({sprite(frame), duration});
    return sprites;
}

std::optional<std::size_t> AtlasSprites::find_frame(std::string_view name) {
    return find_indexed(atlas_.frames, frame_index_, name);
}

const std::vector<AtlasBlock>& AtlasSprites::blocks() {
    if (!blocks_) blocks_ = blocks_of(atlas_);
    return *blocks_;
}

const AtlasBlock* AtlasSprites::find_block(std::string_view name) {
    if (without_extension(name) != name) return nullptr;
    const std::optional<std::size_t> block = find_indexed(blocks(), block_index_, name);
    return block ? &blocks()[*block] : nullptr;
}

std::optional<AtlasClip> AtlasSprites::clip_or_still(std::string_view name) {
    if (const std::optional<std::size_t> clip = find_indexed(atlas_.clips, clip_index_, name))
        return atlas_.clips[*clip];
    if (const std::optional<std::size_t> frame = find_frame(name))
        return clip_of_frames(std::string{name}, {*frame}, atlas_.frames);
    return std::nullopt;
}

}  // namespace skewfall
