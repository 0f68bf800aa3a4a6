#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/animation.hpp>

namespace skewfall::detail {

/// An atlas as art that belongs to no scene yet. Each texture is made once, when it is first needed: a page for the
/// frames that lie on it whole and upright, and one of its own for any other. What it returns outlives it.
class LooseAtlas {
public:
    explicit LooseAtlas(Atlas atlas, Filter filter = Filter::crisp) : atlas_{std::move(atlas)}, filter_{filter} {}

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }

    [[nodiscard]] LooseSprite sprite(std::size_t frame);
    /// `clip` need not be one of the atlas's own.
    [[nodiscard]] Animation animation(const AtlasClip& clip);

    /// As the public `find_frame`, but quick however often it is asked.
    [[nodiscard]] std::optional<std::size_t> find_frame(std::string_view name);
    /// The clip called `name`, or else the frame, as a clip of one.
    [[nodiscard]] std::optional<AtlasClip> clip_or_still(std::string_view name);
    /// Whether to look through every name for one like a wrong one: only for a file's first few slips.
    [[nodiscard]] bool may_suggest() { return ++slips_ <= 20; }

private:
    /// The first of each spelling of a name, by that spelling's rank.
    using NameIndex = std::map<std::pair<std::size_t, std::string>, std::size_t>;

    Atlas atlas_;
    Filter filter_;
    std::map<std::size_t, std::shared_ptr<const Texture>> pages_;
    std::map<std::size_t, std::shared_ptr<const Texture>> restored_;  ///< By frame.
    NameIndex frame_index_;
    NameIndex clip_index_;
    int slips_ = 0;
};

}  // namespace skewfall::detail
