#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include <skewfall/geometry/detail/frustum.hpp>
#include <skewfall/scene/detail/changes.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {

/// A chunk is one layer thick and this many cells on a side, so that each of its rows is one word of bits.
inline constexpr int chunk_side = 32;

/// Bit x of row y stands for the cell (x, y).
using CellMask = std::array<std::uint32_t, chunk_side>;

/// x and y in chunks; z in cells.
struct ChunkKey {
    int x, y, z;

    [[nodiscard]] ChunkKey operator+(glm::ivec3 step) const { return {x + step.x, y + step.y, z + step.z}; }
    [[nodiscard]] glm::ivec3 first_cell() const { return {x * chunk_side, y * chunk_side, z}; }
    [[nodiscard]] Box bounds() const {
        const glm::vec3 low = glm::vec3{first_cell()} - glm::vec3{0.5f, 0.5f, 1};
        return {low, low + glm::vec3{chunk_side, chunk_side, 1}};
    }
    [[nodiscard]] std::uint64_t hash() const {
        const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint32_t>(value)}; };
        return hash_step(hash_step(0, bits(x) << 32U | bits(y)), bits(z));
    }
    bool operator==(const ChunkKey&) const = default;
};

/// It stores only the cells that are filled, so that scattered blocks cost little more than dense ones.
struct Chunk {
    CellMask filled{};
    CellMask opaque{};
    std::array<std::uint16_t, chunk_side> row_start{};  ///< Where each row begins in `styles`.
    std::vector<std::uint32_t> styles;                  ///< Of the filled cells, row by row.
    std::vector<std::uint32_t> owners;                  ///< Their entity indices.
    Revision revision = 0;                              ///< When it last changed.
    Revision border_revision = 0;                       ///< When a block of another chunk that touches it did.

    [[nodiscard]] bool holds(unsigned x, unsigned y) const { return (filled[y] >> x & 1U) != 0; }

    /// Where the cell is, or would go, in `styles`.
    [[nodiscard]] std::size_t rank(unsigned x, unsigned y) const {
        return row_start[y] + static_cast<std::size_t>(std::popcount(filled[y] & ((1U << x) - 1)));
    }
};

struct GridPlace {
    std::uint32_t chunk;
    std::uint8_t x, y;
};

/// The unit blocks that rest at whole coordinates, unturned, one to a cell.
class Grid {
public:
    /// The cell at `position`, if there is one exactly there.
    [[nodiscard]] static std::optional<glm::ivec3> cell_at(glm::vec3 position) {
        // Cells are nearer the origin than this, so that floats hold their corners exactly.
        constexpr float reach = 1 << 22;
        const auto is_whole = [](float value) {
            return std::abs(value) < reach && static_cast<float>(static_cast<int>(value)) == value;
        };
        if (!is_whole(position.x) || !is_whole(position.y) || !is_whole(position.z)) return std::nullopt;
        return glm::ivec3{position};
    }

    /// Fails if the cell is taken.
    [[nodiscard]] std::optional<GridPlace> insert(glm::ivec3 cell, std::uint32_t owner, std::uint32_t style,
                                                  bool opaque);
    void replace(GridPlace place, std::uint32_t owner, std::uint32_t style, bool opaque);
    void erase(GridPlace place);

    /// Nothing if the cell is empty.
    [[nodiscard]] std::optional<GridPlace> find(glm::ivec3 cell) const;
    /// The index of the chunk at `key`, or `no_index`.
    [[nodiscard]] std::uint32_t find_chunk(ChunkKey key) const { return keys_.find(key); }
    /// Empty if there is no such chunk.
    [[nodiscard]] const Chunk& chunk_at(ChunkKey key) const;
    /// The keys of all the chunks lie between these two.
    [[nodiscard]] glm::ivec3 lowest_key() const { return lowest_key_; }
    [[nodiscard]] glm::ivec3 highest_key() const { return highest_key_; }

    [[nodiscard]] glm::ivec3 cell(GridPlace place) const;
    [[nodiscard]] const Chunk& chunk(std::uint32_t index) const { return chunks_[index]; }
    [[nodiscard]] ChunkKey key(std::uint32_t index) const { return keys_[index]; }
    /// Every chunk's index is below this.
    [[nodiscard]] std::uint32_t limit() const { return keys_.limit(); }
    [[nodiscard]] Revision revision() const { return revision_; }

    /// Sets `found` to the chunks that may touch `frustum`, in no particular order.
    void find_in_view(const Frustum& frustum, std::vector<std::uint32_t>& found) const;

private:
    void note_change(GridPlace place, bool opaque);

    IndexTable<ChunkKey> keys_;
    std::vector<Chunk> chunks_;
    glm::ivec3 lowest_key_{INT32_MAX};  ///< These two hold every chunk that there has been.
    glm::ivec3 highest_key_{INT32_MIN};
    Revision revision_ = 0;
};

}  // namespace skewfall::detail
