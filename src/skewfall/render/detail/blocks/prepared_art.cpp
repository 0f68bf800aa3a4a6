#include <algorithm>
#include <cstdlib>
#include <functional>
#include <new>
#include <string_view>
#include <utility>

#include <skewfall/core/detail/hash.hpp>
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
std::shared_ptr<Color> blank_texels(std::size_t texels) {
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

std::uint64_t mark_of(const Image& image, TexelRect rect, Filter filter, const stbrp_rect& place) {
    std::uint64_t mark = 0;
    for (const int part : {static_cast<int>(filter), int{place.x}, int{place.y}, rect.width, rect.height})
        mark = hash_step(mark, part);
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        const Color* const row = image.pixels().data() + std::ptrdiff_t{y} * image.width() + rect.x;
        const std::string_view bytes{reinterpret_cast<const char*>(row),
                                     sizeof(Color) * static_cast<std::size_t>(rect.width)};
        mark = hash_step(mark, std::hash<std::string_view>{}(bytes));
    }
    return mark;
}

}  // namespace

PreparedArt::PreparedArt(const Scene& scene, const FrameMarks& last)
    : art_{data_of(scene)->art_owner}, layout_{std::make_unique<AtlasLayout>(FrameAtlas::known_limit())} {
    const Art& art = data_of(scene)->art;
    layout_->update(art, 1.125);  // So that a few late frames do not have all of them packed again.
    const auto image_of = [&](std::uint32_t i) -> const Image& { return art.texture(art.patches()[i].texture).image; };
    const auto area_of = [&](std::uint32_t i) { return std::ptrdiff_t{layout_->place(i).w} * layout_->place(i).h; };

    std::vector<std::uint32_t> changed;
    std::ptrdiff_t area = 0;
    for (std::uint32_t i = 0; i < layout_->count(); ++i) {
        marks_.push_back(mark_of(image_of(i), art.patches()[i].rect, layout_->filter(i), layout_->place(i)));
        if (i < last.size() && last[i] == marks_[i]) continue;
        changed.push_back(i);
        area += area_of(i);
    }
    cut_.resize(layout_->count());
    if (area > 0) texels_ = blank_texels(static_cast<std::size_t>(area));
    for (Color* next = texels_.get(); const std::uint32_t i : changed) {
        isolate_frame(image_of(i), art.patches()[i].rect, layout_->filter(i), next);
        cut_[i] = std::exchange(next, next + area_of(i));
    }
}

PreparedArt::PreparedArt(PreparedArt&&) noexcept = default;
PreparedArt& PreparedArt::operator=(PreparedArt&&) noexcept = default;
PreparedArt::~PreparedArt() = default;

}  // namespace skewfall::detail
