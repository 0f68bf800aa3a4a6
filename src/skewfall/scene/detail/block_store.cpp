#include <algorithm>

#include <glm/vector_relational.hpp>

#include <skewfall/scene/detail/block_store.hpp>

namespace skewfall::detail {

void BlockStore::insert(std::uint32_t block, glm::vec3 position, glm::vec3 size, const Style& style,
                        const ArtData& art) {
    while (block >= records_.size()) records_.emplace_back();
    place_block(block, position, size, styles_.acquire(style, art), false);
    ++size_;
}

void BlockStore::erase(std::uint32_t block) {
    styles_.release(style_index(records_[block]));
    vacate(records_[block]);
    records_[block] = {};
    --size_;
}

glm::vec3 BlockStore::position(std::uint32_t block) const {
    const Record& record = records_[block];
    if (record.home == Storage::grid) return grid_.cell(record.place());
    return pool(record).placements()[record.index].position;
}

glm::vec3 BlockStore::size(std::uint32_t block) const {
    const Record& record = records_[block];
    return record.home == Storage::grid ? glm::vec3{1} : pool(record).extents()[record.index].size;
}

std::uint32_t BlockStore::block_at(glm::ivec3 cell) const {
    if (const std::optional<GridPlace> place = grid_.find(cell)) {
        const Chunk& chunk = grid_.chunk(place->chunk);
        return chunk.owners[chunk.rank(place->x, place->y)];
    }
    const glm::vec3 middle = glm::vec3{cell} - glm::vec3{0, 0, 0.5f};
    for (const LooseBlocks* blocks : {&solid_, &translucent_}) {
        for (std::size_t record = 0; record < blocks->size(); ++record) {
            const glm::vec3 at = blocks->placements()[record].position;
            const Box box = space_filled({at, at}, blocks->extents()[record].size);
            if (glm::all(glm::lessThanEqual(box.low, middle)) && glm::all(glm::lessThan(middle, box.high)))
                return blocks->owners()[record];
        }
    }
    return no_index;
}

void BlockStore::move(std::uint32_t block, glm::vec3 to) {
    const Record& record = records_[block];
    if (record.home != Storage::grid) pool(record).move(record.index, to);
    else if (to != position(block)) rehouse(block, to, glm::vec3{1}, style_index(record), true);
}

void BlockStore::resize(std::uint32_t block, glm::vec3 to) {
    if (to == size(block)) return;
    const Record& record = records_[block];
    if (record.home == Storage::grid) rehouse(block, position(block), to, style_index(record), true);
    else pool(record).resize(record.index, to);
}

void BlockStore::restyle(std::uint32_t block, const Style& style, const ArtData& art) {
    const Record& record = records_[block];
    const std::uint32_t before = style_index(record);
    if (styles_[before] == style) return;
    const std::uint32_t after = styles_.acquire(style, art);
    const Opacity opacity = styles_.opacity(after);
    if ((opacity == Opacity::translucent) != (record.home == Storage::translucent))
        rehouse(block, position(block), size(block), after, false);
    else if (record.home == Storage::grid) grid_.restyle(record.place(), after, opacity == Opacity::opaque);
    else pool(record).restyle(record.index, after, styles_.sides(after));
    styles_.release(before);
}

void BlockStore::settle() {
    solid_.find_rested(rested_);
    for (const std::uint32_t block : rested_) {
        const Record loose = records_[block];
        if (!place_in_grid(block, position(block), style_index(loose))) continue;
        vacate(loose);
    }
}

std::uint32_t BlockStore::style_index(const Record& record) const {
    if (record.home != Storage::grid) return pool(record).placements()[record.index].front_style;
    const Chunk& chunk = grid_.chunk(record.index);
    return chunk.styles[chunk.rank(record.x, record.y)];
}

void BlockStore::place_block(std::uint32_t block, glm::vec3 position, glm::vec3 size, std::uint32_t style,
                             bool moving) {
    Record record{.home = styles_.opacity(style) == Opacity::translucent ? Storage::translucent : Storage::solid};
    if (record.home == Storage::solid && !moving && size == glm::vec3{1} && place_in_grid(block, position, style))
        return;
    record.index = pool(record).insert(block, {position, style}, {size, styles_.sides(style)}, moving);
    records_[block] = record;
}

bool BlockStore::place_in_grid(std::uint32_t block, glm::vec3 position, std::uint32_t style) {
    const auto cell = Grid::cell_at(position);
    const auto place =
        cell ? grid_.insert(*cell, block, style, styles_.opacity(style) == Opacity::opaque) : std::nullopt;
    if (place) records_[block] = {place->chunk, place->x, place->y, Storage::grid};
    return place.has_value();
}

void BlockStore::rehouse(std::uint32_t block, glm::vec3 position, glm::vec3 size, std::uint32_t style, bool moving) {
    vacate(records_[block]);
    place_block(block, position, size, style, moving);
}

void BlockStore::vacate(Record record) {
    if (record.home == Storage::grid) {
        grid_.erase(record.place());
        return;
    }
    LooseBlocks& blocks = pool(record);
    const std::uint32_t moved = blocks.erase(record.index);
    if (record.index < blocks.size()) records_[moved].index = record.index;
}

}  // namespace skewfall::detail
