#pragma once

#include <cstdint>
#include <vector>

#include <stb_rect_pack.h>

#include <skewfall/render/detail/gl.hpp>
#include <skewfall/render/draw_stats.hpp>
#include <skewfall/scene/detail/art.hpp>

namespace skewfall::detail {

/// Every patch that a scene's clips show, isolated and packed into one texture, so that one draw call serves all its
/// art, and a sheet may be larger than the GPU allows.
class FrameAtlas {
public:
    FrameAtlas() = default;
    FrameAtlas(const FrameAtlas&) = delete;  // The packer points into itself.
    FrameAtlas& operator=(const FrameAtlas&) = delete;
    ~FrameAtlas() = default;

    /// Adds the patches that are new. Throws Error if they cannot fit.
    void update(const Art& art, DrawStats& stats);
    /// Changes whenever an update moves the old patches.
    [[nodiscard]] int packing() const { return packing_; }

    [[nodiscard]] const stbrp_rect& place(std::uint32_t patch) const { return places_[patch]; }
    [[nodiscard]] Filter filter(std::uint32_t patch) const { return filters_[patch]; }
    /// Whether any patch has a filter other than nearest.
    [[nodiscard]] bool filtered() const { return filtered_; }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    void bind(GLuint unit) const { bind_texture(unit, GL_TEXTURE_RECTANGLE, texture_); }

private:
    void repack(double headroom);

    GlTexture texture_;  ///< A rectangle texture: linear and clamped by default, with no levels to slow a fetch.
    stbrp_context packer_{};
    std::vector<stbrp_node> packer_nodes_;
    std::vector<stbrp_rect> places_;
    std::vector<Filter> filters_;
    std::uint32_t uploaded_ = 0;
    int packing_ = 0;
    std::size_t bytes_ = 0;
    bool filtered_ = false;
};

}  // namespace skewfall::detail
