#pragma once

#include <cstddef>
#include <map>
#include <memory>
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

private:
    Atlas atlas_;
    Filter filter_;
    std::map<std::size_t, std::shared_ptr<const Texture>> pages_;
    std::map<std::size_t, std::shared_ptr<const Texture>> restored_;  ///< By frame.
};

}  // namespace skewfall::detail
