#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/frame_atlas.hpp>
#include <skewfall/render/detail/ripmap.hpp>

namespace skewfall::detail {
namespace {

/// A frame's record has 14 bits for each coordinate.
int atlas_limit() { return std::min(gl_integer(GL_MAX_RECTANGLE_TEXTURE_SIZE), 1 << 14); }

/// The texture's own, unless the frame is so large that there is room for it but not for its rip-map.
Filter filter_that_fits(const Patch& patch, Filter wanted) {
    const int longest = std::max(patch.rect.width, patch.rect.height);
    if (longest > atlas_limit())
        throw Error{{.message = fmt::format("a frame of {}x{} is too large: this GPU allows {} on a side",
                                            patch.rect.width, patch.rect.height, atlas_limit()),
                     .remedy = "make the frame smaller"}};
    return 2 * longest > atlas_limit() ? Filter::nearest : wanted;
}

}  // namespace

void FrameAtlas::update(const Art& art, DrawStats& stats) {
    const IndexTable<Patch>& patches = art.patches();
    if (uploaded_ == patches.limit()) return;

    places_.resize(uploaded_);
    filters_.resize(uploaded_);
    for (std::uint32_t i = uploaded_; i < patches.limit(); ++i) {
        filters_.push_back(filter_that_fits(patches[i], art.texture(patches[i].texture).filter));
        const PixelSize size = isolated_size(patches[i].rect, filters_.back());
        places_.push_back({.w = static_cast<stbrp_coord>(size.width), .h = static_cast<stbrp_coord>(size.height)});
    }

    bind(0);
    const bool fits = uploaded_ > 0 && stbrp_pack_rects(&packer_, &places_[uploaded_],
                                                        static_cast<int>(places_.size() - uploaded_)) != 0;
    if (!fits) {
        // Art that has grown once is likely to grow again.
        repack(std::exchange(uploaded_, 0) == 0 ? 1 : 2);
    }
    for (; uploaded_ < patches.limit(); ++uploaded_) {
        const Patch& patch = patches[uploaded_];
        const Image frame = isolated_frame(art.texture(patch.texture).image, patch.rect, filters_[uploaded_]);
        glTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, places_[uploaded_].x, places_[uploaded_].y, frame.width(),
                        frame.height(), GL_RGBA, GL_UNSIGNED_BYTE, frame.pixels().data());
        stats.upload_bytes += frame.pixels().size_bytes();
        filtered_ |= filters_[uploaded_] != Filter::nearest;
    }
}

void FrameAtlas::repack(double headroom) {
    ++packing_;
    double area = 0;
    PixelSize largest;
    for (const stbrp_rect& place : places_) {
        area += static_cast<double>(place.w) * place.h;
        largest = {std::max<int>(largest.width, place.w), std::max<int>(largest.height, place.h)};
    }

    const int limit = atlas_limit();
    const auto side = [limit](double wanted, int least) {
        return static_cast<int>(std::clamp<double>(std::ceil(wanted), least, limit));
    };
    PixelSize size;
    for (double room = area * headroom; true; room *= 1.125) {
        size.width = side(std::sqrt(room), largest.width);
        size.height = side(room / size.width, largest.height);
        packer_nodes_.resize(static_cast<std::size_t>(size.width));
        stbrp_init_target(&packer_, size.width, size.height, packer_nodes_.data(), size.width);
        if (stbrp_pack_rects(&packer_, places_.data(), static_cast<int>(places_.size())) != 0) break;
        if (size == PixelSize{limit, limit})
            throw Error{
                {.message = fmt::format("the scene's {} frames do not fit in this GPU's largest texture, {}x{}",
                                        places_.size(), limit, limit),
                 .remedy = "use fewer or smaller frames, or the nearest filter, which takes a quarter the room"}};
    }
    glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    set_label(GL_TEXTURE, texture_.name(), "frame atlas");
    bytes_ = sizeof(Color) * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

}  // namespace skewfall::detail
