#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/core/color.hpp>
#include <skewfall/scene/detail/art_data.hpp>
#include <skewfall/scene/detail/changes.hpp>
#include <skewfall/scene/detail/index_table.hpp>
#include <skewfall/scene/detail/speed.hpp>

namespace skewfall::detail {

/// All that decides what a face shows at any time: a block's look and its animation.
struct Style {
    Milliseconds start{0};
    std::uint32_t clip = 0;
    Loops loops = forever;
    Speed speed;
    Color color;

    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const Style&) const = default;
};

/// When the animation ends, if it does.
[[nodiscard]] std::optional<Milliseconds> finish_time(const Style& style, const ArtData& art);

/// The styles in use. Blocks that look alike share one, so a block holds just an index, and the GPU works out each
/// style's frame once.
class Styles {
public:
    /// Starts with room for a page of styles, so that a small scene never allocates as its animations come and go.
    Styles();

    /// The index of `style`, which is its own until as many calls to `release`.
    std::uint32_t acquire(const Style& style, const ArtData& art);
    void release(std::uint32_t index);

    [[nodiscard]] const Style& operator[](std::uint32_t index) const { return table_[index]; }
    /// The style of the sides of a block whose front has this one.
    [[nodiscard]] std::uint32_t sides(std::uint32_t index) const { return uses_[index].sides; }
    [[nodiscard]] Opacity opacity(std::uint32_t index) const { return uses_[index].opacity; }

    [[nodiscard]] bool in_use(std::uint32_t index) const { return uses_[index].count > 0; }
    /// Every index is below this.
    [[nodiscard]] std::uint32_t limit() const { return table_.limit(); }
    [[nodiscard]] const Changes& changes() const { return changes_; }

private:
    struct Use {
        std::uint32_t count;
        std::uint32_t sides;
        Opacity opacity;
    };

    IndexTable<Style> table_;
    std::vector<Use> uses_;
    Changes changes_;
};

}  // namespace skewfall::detail
