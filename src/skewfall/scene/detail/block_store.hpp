#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/scene/detail/cell_queues.hpp>
#include <skewfall/scene/detail/grid.hpp>
#include <skewfall/scene/detail/loose_index.hpp>
#include <skewfall/scene/detail/styles.hpp>
#include <skewfall/scene/entity.hpp>

namespace skewfall::detail {

/// Keeps each block where it is cheapest to draw, and moves it as it changes. Blocks are named by entity index.
class BlockStore {
public:
    void insert(std::uint32_t block, const BlockForm& form, const Style& style, const ArtData& art);
    void erase(std::uint32_t block);
    [[nodiscard]] bool contains(std::uint32_t block) const {
        return block < records_.size() && records_[block].storage != Storage::none;
    }
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] BlockForm form(std::uint32_t block) const;
    [[nodiscard]] const Style& style(std::uint32_t block) const { return styles_[style_index(records_[block])]; }
    /// The block that fills the middle of `cell`, or `no_index`.
    [[nodiscard]] std::uint32_t block_at(glm::ivec3 cell) const;

    void reform(std::uint32_t block, const BlockForm& form);
    /// A quick way to move blocks that are loose and plainly stay so. It stops at the first for which `is_valid(block,
    /// position)` is false or that is of another kind, and returns how many it has moved.
    std::size_t move_while_loose(std::span<const Entity> blocks, std::span<const glm::vec3> positions, auto is_valid) {
        // Copies, so that the loop need not load them again after each store.
        const std::span<const Record> records = records_;
        std::size_t done = 0;
        for (const Storage storage : {Storage::solid, Storage::translucent}) {
            LooseBlocks::Mover mover{pool({.storage = storage})};
            for (;
                 done < blocks.size() && is_valid(blocks[done], positions[done]) && blocks[done].index < records.size();
                 ++done) {
                const Record record = records[blocks[done].index];
                if (record.storage != storage || record.queued || Grid::cell_at(positions[done])) break;
                mover.move(record.index, positions[done]);
            }
        }
        return done;
    }
    void restyle(std::uint32_t block, const Style& style, const ArtData& art);
    /// It applies to styles that are acquired afresh.
    void set_up(UpAxis up) { styles_.up = up; }

    [[nodiscard]] const Styles& styles() const { return styles_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// Opaque and cut-out blocks outside the grid.
    [[nodiscard]] const LooseBlocks& solid() const { return pools_[0]; }
    [[nodiscard]] const LooseBlocks& translucent() const { return pools_[1]; }
    /// In the grid or not.
    [[nodiscard]] std::size_t translucent_count() const { return translucent_count_; }

    /// As `LooseIndex::search`, for the solid blocks and then the translucent. It calls `visit(blocks, record)`.
    template <class Wanted, class Visit> void search_loose(Wanted wanted, Visit visit) const {
        search_pool(0, wanted, visit);
        search_pool(1, wanted, visit);
    }
    /// The same for the blocks that are hidden by another in their cell.
    template <class Wanted, class Visit> void search_covered(Wanted wanted, Visit visit) const {
        search_pool(2, wanted, visit);
    }

private:
    /// Of the unit blocks in one cell, the latest opaque one is in the grid if there is any. Other opaque ones are
    /// `covered` by it, and are not drawn.
    enum class Storage : std::uint8_t { none, grid, solid, translucent, covered };

    struct Record {
        std::uint32_t index = 0;  ///< Of its chunk, or of its loose record.
        std::uint8_t x = 0;       ///< In its chunk.
        std::uint8_t y = 0;
        Storage storage = Storage::none;
        bool queued = false;  ///< Loose only because its cell is taken.

        [[nodiscard]] GridPlace place() const { return {index, x, y}; }
    };

    [[nodiscard]] static std::size_t pool_number(const Record& record) {
        return static_cast<std::size_t>(record.storage) - 2;
    }
    [[nodiscard]] LooseBlocks& pool(const Record& record) { return pools_[pool_number(record)]; }
    [[nodiscard]] const LooseBlocks& pool(const Record& record) const { return pools_[pool_number(record)]; }
    [[nodiscard]] CellQueues& queues(const Record& record) {
        return record.storage == Storage::covered ? covered_ : others_;
    }
    void search_pool(std::size_t kind, auto wanted, auto visit) const {
        indexes_[kind].search(pools_[kind], wanted, [&](std::uint32_t record) { visit(pools_[kind], record); });
    }
    [[nodiscard]] bool is_translucent(std::uint32_t style) const {
        return styles_.opacity(style) == Opacity::translucent;
    }
    [[nodiscard]] std::uint32_t style_index(const Record& record) const;
    void place(std::uint32_t block, const BlockForm& form, std::uint32_t style);
    void place_loose(std::uint32_t block, const BlockForm& form, std::uint32_t style, std::optional<glm::ivec3> cell);
    /// Takes the block out of its storage. It keeps its style.
    void lift(std::uint32_t block);

    std::vector<Record> records_;
    Styles styles_;
    Grid grid_;
    std::array<LooseBlocks, 3> pools_;
    std::array<LooseIndex, 3> indexes_;
    CellQueues covered_;
    CellQueues others_;
    std::size_t size_ = 0;
    std::size_t translucent_count_ = 0;
};

}  // namespace skewfall::detail
