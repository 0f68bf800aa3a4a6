#include <algorithm>
#include <cstdlib>
#include <new>

#include <skewfall/render/detail/blocks/frame_atlas.hpp>
#include <skewfall/render/detail/blocks/prepared_art.hpp>
#include <skewfall/render/detail/blocks/ripmap.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace skewfall::detail {
namespace {

/// Clear texels. For a large sheet, the first touch of each page takes longer than all the filtering, so it is not
/// filled here, and asks for large pages.
std::shared_ptr<Color> blank_sheet(std::size_t texels) {
    void* const memory = std::calloc(texels, sizeof(Color));  // NOLINT(*-no-malloc)
    if (memory == nullptr) throw std::bad_alloc{};
#ifdef __linux__
    constexpr std::size_t large_page = std::size_t{2} << 20U;
    void* start = memory;
    if (std::size_t bytes = texels * sizeof(Color); std::align(large_page, large_page, start, bytes) != nullptr)
        madvise(start, bytes / large_page * large_page, MADV_HUGEPAGE);
#endif
    return {static_cast<Color*>(memory), std::free};
}

}  // namespace

PreparedArt::PreparedArt(const Scene& scene)
    : art_{data_of(scene)->art_owner}, layout_{std::make_unique<AtlasLayout>(FrameAtlas::known_limit())} {
    const Art& art = data_of(scene)->art;
    layout_->update(art, 1.125);  // So that a few late frames do not have all of them packed again.
    for (std::uint32_t i = 0; i < layout_->count(); ++i)
        rows_ = std::max<int>(rows_, layout_->place(i).y + layout_->place(i).h);
    const std::ptrdiff_t pitch = layout_->size().width;
    sheet_ = blank_sheet(static_cast<std::size_t>(pitch) * static_cast<std::size_t>(rows_));
    for (std::uint32_t i = 0; i < layout_->count(); ++i) {
        const Patch& patch = art.patches()[i];
        Color* const corner = sheet_.get() + layout_->place(i).y * pitch + layout_->place(i).x;
        isolate_frame(art.texture(patch.texture).image, patch.rect, layout_->filter(i), corner, pitch);
    }
}

PreparedArt::PreparedArt(PreparedArt&&) noexcept = default;
PreparedArt& PreparedArt::operator=(PreparedArt&&) noexcept = default;
PreparedArt::~PreparedArt() = default;

}  // namespace skewfall::detail
