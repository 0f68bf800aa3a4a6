#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/blocks/atlas_layout.hpp>
#include <skewfall/render/detail/blocks/ripmap.hpp>

namespace skewfall::detail {

bool AtlasLayout::update(const ArtData& art, double headroom) {
    const IndexTable<Patch>& patches = art.patches();
    const std::uint32_t old = count();
    if (old == patches.limit()) return false;
    for (std::uint32_t i = old; i < patches.limit(); ++i) {
        filters_.push_back(filter_that_fits(patches[i]));
        filtered_ |= filters_.back() != Filter::nearest;
        const PixelSize size = isolated_size(patches[i].size(), filters_.back());
        places_.push_back({.w = static_cast<stbrp_coord>(size.width), .h = static_cast<stbrp_coord>(size.height)});
    }
    if (old > 0 && stbrp_pack_rects(&packer_, &places_[old], static_cast<int>(count() - old)) != 0) return false;
    repack(headroom);
    return true;
}

/// The texture's own, unless the frame is so large that there is room for it but not for its rip-map.
Filter AtlasLayout::filter_that_fits(const Patch& patch) const {
    const int longest = std::max(patch.rect.width, patch.rect.height);
    if (longest > limit_)
        throw Error{{.message = fmt::format("a frame of {}x{} is too large: this GPU allows {} on a side",
                                            patch.rect.width, patch.rect.height, limit_),
                     .remedy = "make the frame smaller"}};
    return 2 * longest > limit_ ? Filter::nearest : patch.filter;
}

void AtlasLayout::repack(double headroom) {
    double area = 0;
    PixelSize largest;
    for (const stbrp_rect& place : places_) {
        area += static_cast<double>(place.w) * place.h;
        largest = {std::max<int>(largest.width, place.w), std::max<int>(largest.height, place.h)};
    }

    const auto side = [this](double wanted, int least) {
        return static_cast<int>(std::clamp<double>(std::ceil(wanted), least, limit_));
    };
    for (double room = area * headroom; true; room *= 1.125) {
        size_.width = side(std::sqrt(room), largest.width);
        size_.height = side(room / size_.width, largest.height);
        packer_nodes_.resize(static_cast<std::size_t>(size_.width));
        stbrp_init_target(&packer_, size_.width, size_.height, packer_nodes_.data(), size_.width);
        if (stbrp_pack_rects(&packer_, places_.data(), static_cast<int>(places_.size())) != 0) return;
        if (size_ == PixelSize{limit_, limit_})
            throw Error{
                {.message = fmt::format("the scene's {} frames do not fit in this GPU's largest texture, {}x{}",
                                        places_.size(), limit_, limit_),
                 .remedy = "use fewer or smaller frames, or the nearest filter, which takes a quarter the room"}};
    }
}

}  // namespace skewfall::detail
