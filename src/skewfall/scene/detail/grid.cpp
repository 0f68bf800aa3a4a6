#include <algorithm>
#include <cmath>

#include <skewfall/scene/detail/grid.hpp>

namespace skewfall::detail {
namespace {

constexpr int chunk_shift = std::countr_zero(unsigned{chunk_side});

/// Cells are nearer the origin than this, so that floats hold their corners exactly.
constexpr float grid_reach = 1 << 22;

/// The keys of the chunks of layer `z` that may touch `frustum`. With none, its low end is above its high one.
Footprint keys_in_view(const Frustum& frustum, int z) {
    const auto key_at = [](glm::dvec2 point) { return glm::floor((point + 0.5) / double{chunk_side}); };
    const std::optional<Footprint> area = frustum.between(z - 1, z);
    return area ? Footprint{key_at(area->low), key_at(area->high)} : Footprint{.low = {1, 1}};
}

/// Written over every row, with no branch, so that it compiles to a few vector instructions.
void shift_rows_above(Chunk& chunk, std::int16_t row, std::int16_t by) {
    for (std::int16_t y = 0; std::uint16_t& start : chunk.row_start)
        start = static_cast<std::uint16_t>(start + (y++ > row ? by : 0));
}

}  // namespace

std::optional<glm::ivec3> Grid::cell_at(glm::vec3 position) {
    if (std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)}) >= grid_reach) return std::nullopt;
    const glm::ivec3 cell{position};
    if (glm::vec3{cell} != position) return std::nullopt;
    return cell;
}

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
    set_opaque(place, opaque);
    return place;
}

void Grid::restyle(GridPlace place, std::uint32_t style, bool opaque) {
    Chunk& chunk = chunks_[place.chunk];
    chunk.styles[chunk.rank(place.x, place.y)] = style;
    set_opaque(place, opaque);
}

void Grid::erase(GridPlace place) {
    Chunk& chunk = chunks_[place.chunk];
    const auto rank = static_cast<std::ptrdiff_t>(chunk.rank(place.x, place.y));
    chunk.styles.erase(chunk.styles.begin() + rank);
    chunk.owners.erase(chunk.owners.begin() + rank);
    chunk.filled[place.y] &= ~(1U << place.x);
    shift_rows_above(chunk, place.y, -1);
    set_opaque(place, false);
    if (chunk.styles.empty()) keys_.erase(place.chunk);
}

void Grid::set_opaque(GridPlace place, bool opaque) {
    Chunk& chunk = chunks_[place.chunk];
    chunk.revision = ++revision_;
    if (((chunk.opaque[place.y] >> place.x & 1U) != 0) == opaque) return;
    chunk.opaque[place.y] ^= 1U << place.x;

    const auto touch_neighbour = [this, key = keys_[place.chunk]](int x, int y, int z) {
        const std::uint32_t index = keys_.find({key.x + x, key.y + y, key.z + z});
        if (index != no_index) chunks_[index].revision = revision_;
    };
    touch_neighbour(0, 0, -1);
    if (place.x == 0) touch_neighbour(-1, 0, 0);
    if (place.y == 0) touch_neighbour(0, -1, 0);
    if (place.x == chunk_side - 1) touch_neighbour(1, 0, 0);
    if (place.y == chunk_side - 1) touch_neighbour(0, 1, 0);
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

const CellMask& Grid::opaque_at(ChunkKey key) const {
    static constexpr CellMask none{};
    const std::uint32_t index = keys_.find(key);
    return index == no_index ? none : chunks_[index].opaque;
}

void Grid::find_in_view(const Frustum& frustum, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (chunks_.empty()) return;

    // Look up each place in view, or look at each chunk: whichever there are fewer of. The lowest layer has the most.
    const Footprint widest = keys_in_view(frustum, lowest_key_.z);
    const glm::dvec2 span = widest.high - widest.low + 2.0;
    if (span.x * span.y * (highest_key_.z - lowest_key_.z + 1) > limit()) {
        for (std::uint32_t index = 0; index < limit(); ++index) {
            const ChunkKey& key = keys_[index];
            const auto [low, high] = keys_in_view(frustum, key.z);
            const bool in_view = key.x >= low.x && key.x <= high.x && key.y >= low.y && key.y <= high.y;
            if (in_view && !chunks_[index].styles.empty()) found.push_back(index);
        }
        return;
    }
    const auto clamped = [this](glm::dvec2 key) {
        return glm::ivec2{glm::clamp(key, glm::dvec2{lowest_key_ - 1}, glm::dvec2{highest_key_ + 1})};
    };
    for (int z = lowest_key_.z; z <= highest_key_.z; ++z) {
        const Footprint keys = keys_in_view(frustum, z);
        if (keys.low.x > keys.high.x) break;
        const glm::ivec2 low = clamped(keys.low);
        const glm::ivec2 high = clamped(keys.high);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x)
                if (const std::uint32_t index = keys_.find({x, y, z}); index != no_index) found.push_back(index);
    }
}

}  // namespace skewfall::detail
