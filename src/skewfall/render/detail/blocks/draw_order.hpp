#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <skewfall/geometry/detail/lens.hpp>
#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {

/// Orders translucent things so that each is drawn after those that it covers. No single key can do that, even for
/// cubes of one size. So it compares the pairs that overlap in the picture, and sorts topologically.
class DrawOrder {
public:
    /// Items are numbered from 0: first the records of `blocks`, and then `faces`, which are flat boxes.
    /// The result changes between the two kinds as seldom as it can, and lasts until the next call.
    std::span<const std::uint32_t> sort(const Lens& lens, const LooseBlocks& blocks, std::span<const Box> faces);

private:
    struct Item {
        glm::vec3 center;
        std::uint32_t number;
        glm::vec3 half;         ///< Of the box round it, a little shrunk, so that things that touch do not cross.
        std::uint32_t covered;  ///< How many items must be drawn before it, and have not been.
        glm::vec4 outline;      ///< In the picture: least x and y, then greatest.
        std::uint32_t first_edge;
        std::uint32_t compared_with;  ///< The last item.
    };

    /// A link of a list of items.
    struct Link {
        std::uint32_t item;
        std::uint32_t next;
    };

    void describe_items(std::span<const Box> faces);
    [[nodiscard]] float bin_size() const;
    void find_overlaps();
    /// Links an item to those in `bin` that it overlaps, and adds it there.
    void compare_in_bin(std::uint32_t index, std::uint32_t& bin);
    /// Positive if `first` covers `second`, negative if `second` covers `first`, and zero if neither does.
    [[nodiscard]] int compare(const Item& first, const Item& second) const;
    [[nodiscard]] bool is_turned(const Item& item) const;
    /// From its centre.
    [[nodiscard]] glm::dmat3 half_edges(const Item& item) const;
    void emit();
    void make_ready(std::uint32_t index);
    void emit_all(std::vector<std::uint32_t>& queue);

    Lens lens_;
    const LooseBlocks* blocks_ = nullptr;
    std::vector<Item> unsorted_;
    std::vector<Item> items_;  ///< By the nearness of their centres.
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> spare_keys_;
    std::vector<std::uint32_t> bins_;
    std::vector<Link> in_bins_;
    std::vector<Link> edges_;  ///< To the items that cover one.
    std::array<std::vector<std::uint32_t>, 2> ready_;
    std::vector<std::uint32_t> order_;
};

}  // namespace skewfall::detail
