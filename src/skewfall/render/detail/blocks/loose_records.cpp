#include <algorithm>

#include <skewfall/render/detail/blocks/loose_records.hpp>

namespace skewfall::detail {
namespace {

constexpr std::uint32_t loose_page = Changes::page_size;

template <class T> void gather(std::span<const T> from, std::span<const std::uint32_t> order, std::vector<T>& to) {
    to.resize(from.size());
    for (std::size_t index = 0; index < to.size(); ++index) to[index] = from[order[index]];
}

}  // namespace

void LooseRecords::update(const LooseBlocks& blocks, DrawStats& stats) {
    if (placements_seen_ == blocks.placement_changes().latest()) return;
    resize(blocks);
    blocks.extent_changes().for_each_since(extents_seen_, count_, [&](std::size_t first, std::size_t end) {
        upload(blocks.extents(), blocks.turns(), first, end, stats);
        // A change of style counts as one to the extent, so blocks that only move are spared this.
        for (std::size_t record = first; record < end; ++record) {
            Run& styles = pages_[record / loose_page].styles;
            const std::uint32_t style = blocks.placements()[record].style;
            if (record % loose_page == 0) styles = {style, style};
            styles = {std::min(styles.first, style), std::max(styles.end, style + 1)};
        }
    });
    blocks.placement_changes().for_each_since(placements_seen_, count_, [&](std::size_t first, std::size_t end) {
        upload(blocks.placements(), first, end, stats);
    });
    placements_seen_ = blocks.placement_changes().latest();
    extents_seen_ = blocks.extent_changes().latest();
    commit();
}

void LooseRecords::update(const LooseBlocks& blocks, std::span<const std::uint32_t> order, DrawStats& stats) {
    resize(blocks);
    gather(blocks.placements(), order, sorted_placements_);
    gather(blocks.extents(), order, sorted_extents_);
    gather(blocks.turns(), order, sorted_turns_);
    upload(sorted_placements_, 0, count_, stats);
    upload(sorted_extents_, sorted_turns_, 0, count_, stats);
    Run styles{UINT32_MAX, 0};
    for (const Placement& placement : sorted_placements_)
        styles = {std::min(styles.first, placement.style), std::max(styles.end, placement.style + 1)};
    for (Page& page : pages_) page.styles = styles;
    commit();
}

void LooseRecords::find_nearest_first(const Frustum& frustum, Batch& batch) const {
    by_nearness_.clear();
    for (std::uint32_t page = 0; page < pages_.size(); ++page)
        by_nearness_.emplace_back(-range_over(frustum.lens().nearness, pages_[page].positions)[1], page);
    std::ranges::sort(by_nearness_);
    batch.clear();
    for (const auto& [farness, page] : by_nearness_)
        add_in_view({page * loose_page, std::min((page + 1) * loose_page, static_cast<std::uint32_t>(count_))}, frustum,
                    batch);
}

void LooseRecords::add_in_view(Run run, const Frustum& frustum, Batch& batch) const {
    for (std::uint32_t page = run.first / loose_page; page * loose_page < run.end; ++page)
        if (const Box bounds = pages_[page].bounds(); frustum.touches(bounds))
            batch.add({std::max(run.first, page * loose_page), std::min(run.end, (page + 1) * loose_page)}, bounds);
}

void LooseRecords::add_styles_to(const Batch& batch, std::vector<Run>& ranges) const {
    for (const Run& run : batch.runs)
        for (std::uint32_t page = run.first / loose_page; page * loose_page < run.end; ++page)
            ranges.push_back(pages_[page].styles);
}

float LooseRecords::longest_edge() const {
    glm::vec3 longest{0};
    for (const Page& page : pages_) longest = glm::max(longest, page.reach.high - page.reach.low);
    return std::max({longest.x, longest.y, longest.z});
}

void LooseRecords::bind() const {
    placements_view_.bind(records_unit);
    extents_view_.bind(details_unit);
    if (has_turns_) turns_view_.bind(turns_unit);
}

void LooseRecords::resize(const LooseBlocks& blocks) {
    if (placements_.reserve(blocks.placements().size_bytes())) placements_seen_ = 0;
    if (extents_.reserve(blocks.extents().size_bytes())) extents_seen_ = 0;
    if (turns_.reserve(blocks.turns().size_bytes())) extents_seen_ = 0;
    count_ = blocks.size();
    has_turns_ = !blocks.turns().empty();
    pages_.resize((count_ + loose_page - 1) / loose_page);
}

void LooseRecords::upload(std::span<const Placement> placements, std::size_t first, std::size_t end, DrawStats& stats) {
    placements_.write(first, placements.subspan(first, end - first), stats);
    for (; first < end; first += loose_page)
        pages_[first / loose_page].positions =
            box_round(placements.subspan(first, std::min<std::size_t>(loose_page, end - first)));
}

void LooseRecords::upload(std::span<const Extent> extents, std::span<const glm::vec4> turns, std::size_t first,
                          std::size_t end, DrawStats& stats) {
    extents_.write(first, extents.subspan(first, end - first), stats);
    if (has_turns_) turns_.write(first, turns.subspan(first, end - first), stats);
    for (; first < end; first += loose_page) {
        glm::vec3 largest{0};
        for (const Extent& extent : extents.subspan(first, std::min<std::size_t>(loose_page, end - first)))
            largest = glm::max(largest, extent.size);
        Box& reach = pages_[first / loose_page].reach = space_filled({glm::vec3{0}, glm::vec3{0}}, largest);
        const float radius = glm::length(largest) / 2;
        if (has_turns_) reach = {glm::vec3{0, 0, -largest.z / 2} - radius, glm::vec3{radius}};
    }
}

void LooseRecords::commit() {
    for (RecordBuffer* const buffer : {&placements_, &extents_, &turns_}) buffer->commit();
}

}  // namespace skewfall::detail
