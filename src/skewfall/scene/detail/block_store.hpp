#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/scene/detail/art_data.hpp>
#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/loose.hpp>
#include <skewfall/scene/detail/styles.hpp>

namespace skewfall::detail {

/// Keeps each block where it is cheapest to draw, and moves it as it changes. Blocks are named by entity index.
class BlockStore {
public:
    void insert(std::uint32_t block, glm::vec3 position, glm::vec3 size, const Style& style, const ArtData& art);
    void erase(std::uint32_t block);

    [[nodiscard]] bool contains(std::uint32_t block) const {
        return block < records_.size() && records_[block].home != Storage::none;
    }
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] glm::vec3 position(std::uint32_t block) const;
    [[nodiscard]] glm::vec3 size(std::uint32_t block) const;
    [[nodiscard]] const Style& style(std::uint32_t block) const { return styles_[style_index(records_[block])]; }

    /// The block that fills the middle of `cell`, or `no_index`.
    [[nodiscard]] std::uint32_t block_at(glm::ivec3 cell) const;

    void move(std::uint32_t block, glm::vec3 to);

    /// The quick part of `move`. Returns false, having done nothing, unless `block` is loose and not translucent.
    bool move_if_solid(std::uint32_t block, glm::vec3 to) {
        if (block >= records_.size() || records_[block].home != Storage::solid) return false;
        solid_.move(records_[block].index, to);
        return true;
    }

    void resize(std::uint32_t block, glm::vec3 to);
    void restyle(std::uint32_t block, const Style& style, const ArtData& art);

    /// Returns to the grid the blocks that belong there and have not moved since the last call.
    void settle();

    [[nodiscard]] const Styles& styles() const { return styles_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// Opaque and cut-out blocks outside the grid.
    [[nodiscard]] const LooseBlocks& solid() const { return solid_; }
    [[nodiscard]] const LooseBlocks& translucent() const { return translucent_; }

private:
    enum class Storage : std::uint8_t { none, grid, solid, translucent };

    struct Record {
        std::uint32_t index = 0;  ///< Of its chunk, or of its loose record.
        std::uint8_t x = 0;       ///< In its chunk.
        std::uint8_t y = 0;
        Storage home = Storage::none;

        [[nodiscard]] GridPlace place() const { return {index, x, y}; }
    };

    [[nodiscard]] LooseBlocks& pool(const Record& record) {
        return record.home == Storage::solid ? solid_ : translucent_;
    }
    [[nodiscard]] const LooseBlocks& pool(const Record& record) const {
        return record.home == Storage::solid ? solid_ : translucent_;
    }
    [[nodiscard]] std::uint32_t style_index(const Record& record) const;

    void place_block(std::uint32_t block, glm::vec3 position, glm::vec3 size, std::uint32_t style, bool moving);
    bool place_in_grid(std::uint32_t block, glm::vec3 position, std::uint32_t style);
    void rehouse(std::uint32_t block, glm::vec3 position, glm::vec3 size, std::uint32_t style, bool moving);
    void vacate(Record record);

    std::vector<Record> records_;
    Styles styles_;
    Grid grid_;
    LooseBlocks solid_;
    LooseBlocks translucent_;
    std::vector<std::uint32_t> rested_;
    std::size_t size_ = 0;
};

}  // namespace skewfall::detail
