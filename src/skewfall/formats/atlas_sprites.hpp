#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/atlas_blocks.hpp>
#include <skewfall/scene/art.hpp>

namespace skewfall {

/// An atlas's frames and clips, ready for `Art::add` or `Canvas::sprite`. Each texture is made once, when it is first
/// needed: a page for the frames that lie on it whole and upright, and one of its own for any other. The results may
/// outlive this object.
class AtlasSprites {
public:
    explicit AtlasSprites(Atlas atlas, Filter filter = Filter::crisp) : atlas_{std::move(atlas)}, filter_{filter} {}

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    [[nodiscard]] Filter filter() const { return filter_; }

    [[nodiscard]] SharedSprite sprite(std::size_t frame);
    /// `clip` need not be one of the atlas's own. `loops` applies unless `clip` has its own count.
    [[nodiscard]] SharedClip clip(const AtlasClip& clip, Loops loops = forever);

    /// As the free `find_frame`, but indexed, so repeated look-ups are fast.
    [[nodiscard]] std::optional<std::size_t> find_frame(std::string_view name);
    /// The clip called `name`, or else the frame, as a clip of one.
    [[nodiscard]] std::optional<AtlasClip> clip_or_still(std::string_view name);

    /// As `blocks_of`, but found once.
    [[nodiscard]] const std::vector<AtlasBlock>& blocks();
    /// Null if no block has that name. One that ends as an image's does, such as `log.png`, means a frame.
    [[nodiscard]] const AtlasBlock* find_block(std::string_view name);

private:
    /// Maps a spelling's rank and a name in that spelling to the first match.
    using NameIndex = std::map<std::pair<std::size_t, std::string>, std::size_t>;

    Atlas atlas_;
    Filter filter_;
    std::map<std::size_t, std::shared_ptr<const Texture>> pages_;
    std::map<std::size_t, std::shared_ptr<const Texture>> restored_;  ///< By frame.
    NameIndex frame_index_;
    NameIndex clip_index_;
    std::optional<std::vector<AtlasBlock>> blocks_;
    NameIndex block_index_;
};

}  // namespace skewfall
