#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

#include <skewfall/render/detail/blocks/loose_records.hpp>
#include <skewfall/render/detail/gl/texture_units.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t loose_page = Changes::page_size;

/// Orders the blocks of one layer so that each comes after those whose sides it hides.
float toward_viewer(const Lens& lens, glm::dvec2 at) {
    if (!lens.converges()) return static_cast<float>(glm::dot(at, glm::sign(lens.lean)));
    return static_cast<float>(-glm::dot(glm::abs(lens.slope(at)), glm::dvec2{1}));
}

bool sort_alike(const Lens& a, const Lens& b) {
    return a.converges() || b.converges() ? a == b : glm::sign(a.lean) == glm::sign(b.lean);
}

/// The most that one block shows.
std::size_t faces_of_block(const CullState& cull) {
    if (cull.sides == Sides::none) return 1;
    const Lens& lens = cull.lens();
    return lens.converges() ? 3U : 1U + (lens.lean.x != 0 ? 1U : 0U) + (lens.lean.y != 0 ? 1U : 0U);
}

}  // namespace

Shape LooseRecords::make_shape() {
    return {"cubes", {1, 3, 0, 3, 2, 0, 1, 3, 5, 3, 7, 5, 2, 3, 6, 3, 7, 6}, 8, loose_page};
}

void LooseRecords::update_solid(const LooseBlocks& blocks, const CullState& cull, const Shape& shape,
                                DrawStats& stats) {
    if (placements_seen_ == blocks.placement_changes().latest() && cull_ == cull) return;
    resize(blocks.size());
    blocks.placement_changes().for_each_since(placements_seen_, count_, [&](std::size_t first, std::size_t end) {
        upload(blocks.placements(), first, end, stats);
    });
    blocks.extent_changes().for_each_since(extents_seen_, count_, [&](std::size_t first, std::size_t end) {
        upload(blocks.extents(), first, end, stats);
    });
    placements_seen_ = blocks.placement_changes().latest();
    extents_seen_ = blocks.extent_changes().latest();

    find_pages_in_view(cull);
    std::ranges::sort(pages_in_view_, {},
                      [&](std::uint32_t page) { return std::pair{-pages_[page].positions.high.z, page}; });
    fill_batch(shape);
}

void LooseRecords::update_translucent(const LooseBlocks& blocks, const CullState& cull, const Shape& shape,
                                      DrawStats& stats) {
    const bool changed = placements_seen_ != blocks.placement_changes().latest();
    if (!changed && cull_ == cull) return;
    if (changed || !sort_alike(cull_.lens(), cull.lens())) {
        resize(blocks.size());
        order_.clear();
        for (std::uint32_t record = 0; const Placement& placement : blocks.placements()) {
            const glm::vec3& at = placement.position;
            order_.push_back({at.z, toward_viewer(cull.lens(), glm::dvec2{at}), record++});
        }
        std::ranges::sort(order_, std::less{});

        sorted_placements_.clear();
        sorted_extents_.clear();
        for (const SortKey& key : order_) {
            sorted_placements_.push_back(blocks.placements()[key.record]);
            sorted_extents_.push_back(blocks.extents()[key.record]);
        }
        upload(sorted_placements_, 0, count_, stats);
        upload(sorted_extents_, 0, count_, stats);
        placements_seen_ = blocks.placement_changes().latest();
    }
    find_pages_in_view(cull);
    fill_batch(shape);
}

void LooseRecords::bind() const {
    placements_view_.bind(records_unit);
    extents_view_.bind(details_unit);
}

void LooseRecords::resize(std::size_t count) {
    if (placements_.reserve(count * sizeof(Placement))) placements_seen_ = 0;
    if (extents_.reserve(count * sizeof(Extent))) extents_seen_ = 0;
    count_ = count;
    pages_.resize((count + loose_page - 1) / loose_page);
}

void LooseRecords::upload(std::span<const Placement> placements, std::size_t first, std::size_t end, DrawStats& stats) {
    placements_.write(first, placements.subspan(first, end - first), stats);
    for (; first < end; first += loose_page)
        pages_[first / loose_page].positions = box_round(placements.subspan(first, std::min(loose_page, end - first)));
}

void LooseRecords::upload(std::span<const Extent> extents, std::size_t first, std::size_t end, DrawStats& stats) {
    extents_.write(first, extents.subspan(first, end - first), stats);
    for (; first < end; first += loose_page)
        pages_[first / loose_page].largest_size =
            largest_size(extents.subspan(first, std::min(loose_page, end - first)));
}

void LooseRecords::find_pages_in_view(const CullState& cull) {
    cull_ = cull;
    pages_in_view_.clear();
    for (std::uint32_t page = 0; page < pages_.size(); ++page)
        if (cull.frustum.touches(pages_[page].bounds())) pages_in_view_.push_back(page);
}

void LooseRecords::fill_batch(const Shape& shape) {
    batch_.clear();
    for (const std::uint32_t page : pages_in_view_) {
        const std::size_t count = std::min(loose_page, count_ - page * loose_page);
        const std::size_t faces = count * faces_of_block(cull_);
        shape.add_run(batch_.list, page * loose_page, count);
        batch_.depths.include({pages_[page].bounds().low.z, pages_[page].bounds().high.z});
        batch_.stats += {.faces_drawn = faces, .quads = faces};
    }
}

}  // namespace skewfall::detail
