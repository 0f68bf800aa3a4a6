#include <algorithm>
#include <atomic>
#include <utility>

#include <skewfall/render/detail/blocks/frame_atlas.hpp>
#include <skewfall/render/detail/blocks/ripmap.hpp>

namespace skewfall::detail {
namespace {

/// The longest side that the GPU in use allows, for threads that have no context to ask.
std::atomic<int> last_atlas_limit = AtlasLayout::largest_side;

int atlas_limit() {
    return last_atlas_limit = std::min(gl_integer(GL_MAX_RECTANGLE_TEXTURE_SIZE), AtlasLayout::largest_side);
}

Image cut_frame(const ArtData& art, const AtlasLayout& layout, std::uint32_t index) {
    const Patch& patch = art.patches()[index];
    Image frame{{layout.place(index).w, layout.place(index).h}};
    if (patch.turn == FrameTurn{}) {
        isolate_frame(art.image_of(patch), patch.rect, layout.filter(index), frame.pixels().data());
    } else {
        const Image turned = turned_frame(art.image_of(patch), patch.rect, patch.turn);
        isolate_frame(turned, turned.rect(), layout.filter(index), frame.pixels().data());
    }
    return frame;
}

}  // namespace

PreparedFrames::PreparedFrames(const ArtData& art) : layout{std::make_unique<AtlasLayout>(last_atlas_limit)} {
    layout->update(art, 1.125);  // So that a few late frames do not have all of them packed again.
    for (std::uint32_t index = 0; index < layout->count(); ++index) frames.push_back(cut_frame(art, *layout, index));
}

void FrameAtlas::update(const ArtData& art, DrawStats& stats) {
    if (std::exchange(revision_, art.revision()) != art.revision()) layout_.reset();
    std::uint32_t first = layout_ ? layout_->count() : 0;
    if (first == art.patches().limit()) return;

    // If the frames do not fit, no half-made layout is left behind.
    std::unique_ptr<AtlasLayout> layout = std::move(layout_);
    std::vector<Image> frames;
    if (const auto prepared = std::exchange(art.prepared, nullptr);
        prepared && prepared->layout->restrict_to(atlas_limit())) {
        layout = std::move(prepared->layout);
        frames = std::move(prepared->frames);
        first = 0;
    }
    if (!layout) layout = std::make_unique<AtlasLayout>(atlas_limit());
    if (layout->update(art, first == 0 ? 1 : 2)) first = 0;  // Art that has grown is likely to grow again.
    layout_ = std::move(layout);

    bind(0);
    if (first == 0) ++packing_;
    if (std::exchange(size_, layout_->size()) != layout_->size()) {
        held_.clear();
        glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, size_.width, size_.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        set_label(GL_TEXTURE, texture_.name(), "frame atlas");
    }
    held_.resize(layout_->count());
    for (std::uint32_t index = first; index < layout_->count(); ++index) {
        const stbrp_rect& place = layout_->place(index);
        const Held wanted{art.patches()[index], place.x, place.y};
        if (std::exchange(held_[index], wanted) == wanted) continue;
        const Image frame = index < frames.size() ? std::move(frames[index]) : cut_frame(art, *layout_, index);
        glTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, place.x, place.y, place.w, place.h, GL_RGBA, GL_UNSIGNED_BYTE,
                        frame.pixels().data());
        stats.upload_bytes += frame.pixels().size_bytes();
    }
}

std::size_t FrameAtlas::bytes() const {
    return sizeof(Color) * static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height);
}

}  // namespace skewfall::detail
