#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <skewfall/scene/detail/grid.hpp>

namespace skewfall::detail {
namespace {

constexpr int chunk_shift = std::countr_zero(unsigned{chunk_side});

/// Written over every row, with no branch, so that it compiles to a few vector instructions.
void shift_rows_above(Chunk& chunk, std::int16_t row, std::int16_t by) {
    for (std::int16_t y = 0; std::uint16_t& start : chunk.row_start)
        start = static_cast<std::uint16_t>(start + (y++ > row ? by : 0));
}

}  // namespace

std::optional<GridPlace> Grid::insert(glm::ivec3 cell, std::uint32_t owner, std::uint32_t style, bool opaque) {
    const ChunkKey key{cell.x >> chunk_shift, cell.y >> chunk_shift, cell.z};
    std::uint32_t index = keys_.find(key);
    if (index == no_index) {
        index = keys_.insert(key);
        chunks_.resize(keys_.limit());
        lowest_key_ = glm::min(lowest_key_, {key.x, key.y, key.z});
        highest_key_ = glm::max(highest_key_, {key.x, key.y, key.z});
    }
    const GridPlace place{index, static_cast<std::uint8_t>(cell.x & (chunk_side - 1)),
                          static_cast<std::uint8_t>(cell.y & (chunk_side - 1))};
    Chunk& chunk = chunks_[index];
    if (chunk.holds(place.x, place.y)) return std::nullopt;

    const auto rank = static_cast<std::ptrdiff_t>(chunk.rank(place.x, place.y));
    chunk.styles.insert(chunk.styles.begin() + rank, style);
    chunk.owners.insert(chunk.owners.begin() + rank, owner);
    chunk.filled[place.y] |= 1U << place.x;
    shift_rows_above(chunk, place.y, 1);
    note_change(place, opaque);
    return place;
}

void Grid::replace(GridPlace place, std::uint32_t owner, std::uint32_t style, bool opaque) {
    Chunk& chunk = chunks_[place.chunk];
    const std::size_t rank = chunk.rank(place.x, place.y);
    chunk.owners[rank] = owner;
    chunk.styles[rank] = style;
    note_change(place, opaque);
}

void Grid::erase(GridPlace place) {
    Chunk& chunk = chunks_[place.chunk];
    const auto rank = static_cast<std::ptrdiff_t>(chunk.rank(place.x, place.y));
    chunk.styles.erase(chunk.styles.begin() + rank);
    chunk.owners.erase(chunk.owners.begin() + rank);
    chunk.filled[place.y] &= ~(1U << place.x);
    shift_rows_above(chunk, place.y, -1);
    note_change(place, false);
    if (chunk.styles.empty()) keys_.erase(place.chunk);
}

void Grid::note_change(GridPlace place, bool opaque) {
    Chunk& chunk = chunks_[place.chunk];
    chunk.revision = ++revision_;
    const std::uint32_t bit = 1U << place.x;
    if (opaque && (chunk.opaque[place.y] & bit) != 0) return;
    chunk.opaque[place.y] = opaque ? chunk.opaque[place.y] | bit : chunk.opaque[place.y] & ~bit;

    // A block can hide, join or darken the faces of all 26 cells round it.
    const auto reach = [](std::uint8_t at) { return std::pair{at == 0 ? -1 : 0, at == chunk_side - 1 ? 1 : 0}; };
    const auto [left, right] = reach(place.x);
    const auto [bottom, top] = reach(place.y);
    for (int z = -1; z <= 1; ++z)
        for (int y = bottom; y <= top; ++y)
            for (int x = left; x <= right; ++x)
                if (const std::uint32_t index = keys_.find(keys_[place.chunk] + glm::ivec3{x, y, z}); index != no_index)
                    chunks_[index].border_revision = revision_;
}

std::optional<GridPlace> Grid::find(glm::ivec3 cell) const {
    const GridPlace place{keys_.find({cell.x >> chunk_shift, cell.y >> chunk_shift, cell.z}),
                          static_cast<std::uint8_t>(cell.x & (chunk_side - 1)),
                          static_cast<std::uint8_t>(cell.y & (chunk_side - 1))};
    if (place.chunk == no_index || !chunks_[place.chunk].holds(place.x, place.y)) return std::nullopt;
    return place;
}

glm::ivec3 Grid::cell(GridPlace place) const {
    const ChunkKey& key = keys_[place.chunk];
    return {key.x * chunk_side + place.x, key.y * chunk_side + place.y, key.z};
}

const Chunk& Grid::chunk_at(ChunkKey key) const {
    static const Chunk none;
    const std::uint32_t index = keys_.find(key);
    return index == no_index ? none : chunks_[index];
}

void Grid::find_in_view(const Frustum& frustum, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (chunks_.empty()) return;
    const auto consider = [&](std::uint32_t index) {
        if (index != no_index && !chunks_[index].styles.empty() && frustum.touches(keys_[index].bounds()))
            found.push_back(index);
    };
    const auto keys_in_view = [&](int z) {
        const auto key_at = [this](glm::dvec2 point) {
            return glm::ivec2{glm::clamp(glm::floor((point + 0.5) / double{chunk_side}), glm::dvec2{lowest_key_ - 1},
                                         glm::dvec2{highest_key_ + 1})};
        };
        const std::optional<Footprint> area = frustum.between(z - 1, z);
        return area ? std::pair{key_at(area->low), key_at(area->high)} : std::pair{glm::ivec2{1}, glm::ivec2{0}};
    };

    // Look up each place in view, or look at each chunk: whichever there are fewer of.
    const auto places_in = [&](int z) {
        const auto [low, high] = keys_in_view(z);
        return (high.x - low.x + 2.0) * (high.y - low.y + 2.0);
    };
    const double most_places = std::max(
        {places_in(lowest_key_.z), places_in(std::midpoint(lowest_key_.z, highest_key_.z)), places_in(highest_key_.z)});
    if (most_places * (highest_key_.z - lowest_key_.z + 1) > limit()) {
        for (std::uint32_t index = 0; index < limit(); ++index) consider(index);
        return;
    }
    for (int z = lowest_key_.z; z <= highest_key_.z; ++z) {
        const auto [low, high] = keys_in_view(z);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x) consider(keys_.find({x, y, z}));
    }
}

}  // namespace skewfall::detail
