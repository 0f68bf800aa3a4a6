#include <algorithm>
#include <atomic>
#include <utility>

#include <skewfall/render/detail/blocks/frame_atlas.hpp>
#include <skewfall/render/detail/blocks/ripmap.hpp>

namespace skewfall::detail {
namespace {

std::atomic<int> last_atlas_limit = AtlasLayout::largest_side;

int atlas_limit() {
    return last_atlas_limit = std::min(gl_integer(GL_MAX_RECTANGLE_TEXTURE_SIZE), AtlasLayout::largest_side);
}

std::size_t texture_bytes_of(PixelSize size) {
    return sizeof(Color) * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// Whether a texture is large enough, and not wastefully so.
bool can_serve(PixelSize texture, PixelSize needed) {
    constexpr std::size_t harmless = std::size_t{64} << 20U;
    return texture.width >= needed.width && texture.height >= needed.height &&
           texture_bytes_of(texture) <= std::max(harmless, 2 * texture_bytes_of(needed));
}

void upload_texels(const Color* texels, const stbrp_rect& place) {
    glTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, place.x, place.y, place.w, place.h, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

}  // namespace

int FrameAtlas::known_limit() { return last_atlas_limit; }

void FrameAtlas::update(const Art& art, DrawStats& stats) {
    std::uint32_t first = layout_ ? layout_->count() : 0;
    if (first == art.patches().limit()) return;

    // If the frames do not fit, no half-made layout is left behind.
    std::unique_ptr<AtlasLayout> layout = layout_ ? std::move(layout_) : std::make_unique<AtlasLayout>(atlas_limit());
    const bool repacked = layout->update(art, first == 0 ? 1 : 2);  // Art that has grown is likely to grow again.
    layout_ = std::move(layout);
    bind(0);
    if (repacked) {
        ++packing_;
        allocate(layout_->size());
        first = 0;
    }
    for (std::uint32_t i = first; i < layout_->count(); ++i) stats.upload_bytes += cut_and_upload(art, i);
}

std::size_t FrameAtlas::cut_and_upload(const Art& art, std::uint32_t index) {
    const Patch& patch = art.patches()[index];
    const stbrp_rect& place = layout_->place(index);
    Image frame{{place.w, place.h}};
    isolate_frame(art.texture(patch.texture).image, patch.rect, layout_->filter(index), frame.pixels().data());
    upload_texels(frame.pixels().data(), place);
    return frame.pixels().size_bytes();
}

void FrameAtlas::adopt(PreparedArt& prepared, FrameAtlas* replaced) {
    const PixelSize needed = prepared.layout_->size();
    const std::shared_ptr<Art> art = prepared.art_.lock();
    if (!art || !prepared.layout_->restrict_to(atlas_limit())) return;
    if (replaced != nullptr && can_serve(replaced->size_, needed)) {
        std::swap(texture_, replaced->texture_);
        std::swap(size_, replaced->size_);
        marks_ = std::exchange(replaced->marks_, {});
        replaced->layout_.reset();
    }
    layout_ = std::move(prepared.layout_);
    ++packing_;
    bind(0);
    if (!can_serve(size_, needed)) allocate(needed);
    const FrameMarks held = std::exchange(marks_, prepared.marks_);
    for (std::uint32_t i = 0; i < layout_->count(); ++i) {
        if (i < held.size() && held[i] == marks_[i]) continue;
        if (prepared.cut_[i] != nullptr) upload_texels(prepared.cut_[i], layout_->place(i));
        else cut_and_upload(*art, i);
    }
}

std::size_t FrameAtlas::bytes() const { return texture_bytes_of(size_); }

void FrameAtlas::allocate(PixelSize size) {
    size_ = size;
    marks_.clear();
    glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    set_label(GL_TEXTURE, texture_.name(), "frame atlas");
}

}  // namespace skewfall::detail
