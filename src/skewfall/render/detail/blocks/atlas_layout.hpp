#pragma once

#include <cstdint>
#include <vector>

#include <stb_rect_pack.h>

#include <skewfall/scene/detail/art_data.hpp>

namespace skewfall::detail {

/// Where the patches of one Art go in a texture. It needs no GL.
class AtlasLayout {
public:
    /// A frame's record has 14 bits for each coordinate.
    static constexpr int largest_side = 1 << 14;

    /// `limit` is the most that the texture may be on a side.
    explicit AtlasLayout(int limit) : limit_{limit} {}
    AtlasLayout(const AtlasLayout&) = delete;  // The packer points into itself.
    AtlasLayout& operator=(const AtlasLayout&) = delete;
    ~AtlasLayout() = default;

    /// Places the patches that are new. If there is no room it packs them all afresh, in `headroom` times their
    /// area, and returns true. Throws Error if they cannot fit.
    bool update(const ArtData& art, double headroom);

    /// Sets the limit anew, and says whether the layout is within it.
    [[nodiscard]] bool restrict_to(int limit) {
        limit_ = limit;
        return size_.width <= limit && size_.height <= limit;
    }

    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(places_.size()); }
    [[nodiscard]] const stbrp_rect& place(std::uint32_t patch) const { return places_[patch]; }
    [[nodiscard]] Filter filter(std::uint32_t patch) const { return filters_[patch]; }
    /// Whether any patch has a filter other than nearest.
    [[nodiscard]] bool filtered() const { return filtered_; }

private:
    [[nodiscard]] Filter filter_that_fits(const Patch& patch) const;
    void repack(double headroom);

    int limit_;
    PixelSize size_;
    stbrp_context packer_{};
    std::vector<stbrp_node> packer_nodes_;
    std::vector<stbrp_rect> places_;
    std::vector<Filter> filters_;
    bool filtered_ = false;
};

}  // namespace skewfall::detail
