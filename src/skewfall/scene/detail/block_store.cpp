#include <algorithm>
#include <utility>

#include <glm/vector_relational.hpp>

#include <skewfall/scene/detail/block_store.hpp>

namespace skewfall::detail {
namespace {

std::optional<glm::ivec3> cell_filled_by(const BlockForm& form) {
    return form.size == glm::vec3{1} && form.is_plain_cube() ? Grid::cell_at(form.position) : std::nullopt;
}

}  // namespace

void BlockStore::insert(std::uint32_t block, const BlockForm& form, const Style& style, const ArtData& art) {
    while (block >= records_.size()) records_.emplace_back();
    const std::uint32_t index = styles_.acquire(style, art);
    place(block, form, index);
    ++size_;
    if (is_translucent(index)) ++translucent_count_;
}

void BlockStore::erase(std::uint32_t block) {
    const std::uint32_t style = style_index(records_[block]);
    lift(block);
    --size_;
    if (is_translucent(style)) --translucent_count_;
    styles_.release(style);
}

BlockForm BlockStore::form(std::uint32_t block) const {
    const Record& record = records_[block];
    return record.storage == Storage::grid ? BlockForm{grid_.cell(record.place())} : pool(record).form(record.index);
}

std::uint32_t BlockStore::block_at(glm::ivec3 cell) const {
    if (const std::optional<GridPlace> place = grid_.find(cell)) {
        const Chunk& chunk = grid_.chunk(place->chunk);
        return chunk.owners[chunk.rank(place->x, place->y)];
    }
    const glm::vec3 middle = glm::vec3{cell} - glm::vec3{0, 0, 0.5f};
    const auto holds_middle = [middle](const Box& box) {
        return glm::all(glm::lessThanEqual(box.low, middle)) && glm::all(glm::lessThan(middle, box.high));
    };
    std::uint32_t found = no_index;
    search_loose(holds_middle, [&](const LooseBlocks& blocks, std::uint32_t record) {
        const BlockForm form = blocks.form(record);
        const glm::dvec3 local = glm::abs((glm::dvec3{middle} - form.center()) * form.axes());
        if (glm::all(glm::lessThanEqual(2.0 * local, glm::dvec3{form.size})))
            found = std::min(found, blocks.owners()[record]);
    });
    return found;
}

void BlockStore::reform(std::uint32_t block, const BlockForm& form) {
    const Record& record = records_[block];
    if (form == this->form(block)) return;
    if (record.storage != Storage::grid && !record.queued && !cell_filled_by(form)) {
        pool(record).reform(record.index, form);
        return;
    }
    const std::uint32_t style = style_index(record);
    lift(block);
    place(block, form, style);
}

void BlockStore::restyle(std::uint32_t block, const Style& style, const ArtData& art) {
    const Record& record = records_[block];
    const std::uint32_t before = style_index(record);
    if (styles_[before] == style) return;
    const std::uint32_t after = styles_.acquire(style, art);
    const bool same_storage = record.storage == Storage::grid || record.queued
                                  ? styles_.opacity(after) == styles_.opacity(before)
                                  : is_translucent(after) == is_translucent(before);
    if (!same_storage) {
        const BlockForm same = form(block);
        lift(block);
        place(block, same, after);
    } else if (record.storage == Storage::grid) {
        grid_.replace(record.place(), block, after, styles_.opacity(after) == Opacity::opaque);
    } else {
        pool(record).restyle(record.index, after, styles_.faces(after));
    }
    if (is_translucent(after)) ++translucent_count_;
    if (is_translucent(before)) --translucent_count_;
    styles_.release(before);
}

std::uint32_t BlockStore::style_index(const Record& record) const {
    if (record.storage != Storage::grid) return pool(record).placements()[record.index].style;
    const Chunk& chunk = grid_.chunk(record.index);
    return chunk.styles[chunk.rank(record.x, record.y)];
}

void BlockStore::place(std::uint32_t block, const BlockForm& form, std::uint32_t style) {
    const std::optional<glm::ivec3> cell = cell_filled_by(form);
    const bool opaque = styles_.opacity(style) == Opacity::opaque;
    std::optional<GridPlace> at = cell ? grid_.insert(*cell, block, style, opaque) : std::nullopt;
    if (!at && cell && opaque) at = grid_.find(*cell);
    if (!at) {
        place_loose(block, form, style, cell);
        return;
    }
    records_[block] = {at->chunk, at->x, at->y, Storage::grid};
    const Chunk& chunk = grid_.chunk(at->chunk);
    const std::size_t rank = chunk.rank(at->x, at->y);
    if (chunk.owners[rank] == block) return;
    place_loose(chunk.owners[rank], form, chunk.styles[rank], cell);
    grid_.replace(*at, block, style, true);
}

void BlockStore::place_loose(std::uint32_t block, const BlockForm& form, std::uint32_t style,
                             std::optional<glm::ivec3> cell) {
    Record record{.storage = is_translucent(style) ? Storage::translucent : Storage::solid, .queued = cell.has_value()};
    if (cell && styles_.opacity(style) == Opacity::opaque) record.storage = Storage::covered;
    if (cell) queues(record).add(*cell, block);
    record.index = pool(record).insert(block, form, style, styles_.faces(style));
    records_[block] = record;
}

void BlockStore::lift(std::uint32_t block) {
    const Record record = std::exchange(records_[block], {});
    if (record.storage != Storage::grid) {
        if (record.queued) queues(record).remove(block);
        const std::uint32_t moved = pool(record).erase(record.index);
        if (moved != block) records_[moved].index = record.index;
        return;
    }
    const glm::ivec3 cell = grid_.cell(record.place());
    grid_.erase(record.place());
    std::uint32_t next = covered_.first(cell);
    if (next == no_index) next = others_.first(cell);
    if (next != no_index) {
        const std::uint32_t style = style_index(records_[next]);
        lift(next);
        place(next, {cell}, style);
    }
}

}  // namespace skewfall::detail
