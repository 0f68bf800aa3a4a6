#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <skewfall/geometry/faces.hpp>
#include <skewfall/geometry/projection.hpp>
#include <skewfall/scene/detail/art_data.hpp>
#include <skewfall/scene/detail/changes.hpp>
#include <skewfall/scene/detail/index_table.hpp>
#include <skewfall/scene/detail/speed.hpp>

namespace skewfall::detail {

/// All that decides what a block shows at any time: its look and its animation.
struct Style {
    Milliseconds start{0};
    std::uint32_t clip = 0;
    Loops loops = forever;
    Speed speed;
    Color color;
    std::uint8_t glow = 0;
    bool of_one_face = false;  ///< If so, any looks that its clip has for other faces are ignored.

    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const Style&) const = default;
};

/// When the animation ends, if it does.
[[nodiscard]] std::optional<Milliseconds> finish_time(const Style& style, const ArtData& art);

/// The style of each face of a block, by Face.
using FaceStyles = std::array<std::uint32_t, 6>;

/// The styles in use. Blocks that look alike share one, so a block holds just an index, and the GPU works out each
/// style's frame once.
class Styles {
public:
    /// What follows from a style, over all its faces.
    struct Traits {
        Coverage coverage;
        bool animated = false;
        bool holes_move = false;  ///< A face that is not opaque is animated.
        bool textured = false;
    };

    /// Starts with room for a page of styles, so that a small scene never allocates as its animations come and go.
    Styles();

    /// The index of `style`, which is its own until as many calls to `release`.
    std::uint32_t acquire(const Style& style, const ArtData& art);
    void release(std::uint32_t index);

    [[nodiscard]] const Style& operator[](std::uint32_t index) const { return table_[index]; }
    [[nodiscard]] const Traits& traits(std::uint32_t index) const { return uses_[index].traits; }
    [[nodiscard]] Opacity opacity(std::uint32_t index) const { return traits(index).coverage.opacity; }
    /// Whether two translucent blocks with these styles join, with no face between them. They need the same colour and
    /// clip. Clips that end must be in step too, or one block could fade away and leave the other with no side.
    [[nodiscard]] bool are_one_body(std::uint32_t first, std::uint32_t second) const;

    /// An index of `face_table`, or 0 if all the faces have the block's own style.
    [[nodiscard]] std::uint32_t faces(std::uint32_t index) const { return uses_[index].faces; }
    [[nodiscard]] std::uint32_t of_face(std::uint32_t index, Face face) const {
        return faces(index) == 0 ? index : face_table_[faces(index)][static_cast<std::size_t>(face)];
    }
    [[nodiscard]] std::span<const FaceStyles> face_table() const { return face_table_; }
    [[nodiscard]] const Changes& face_changes() const { return face_changes_; }

    [[nodiscard]] bool in_use(std::uint32_t index) const { return uses_[index].count > 0; }
    /// Every index is below this.
    [[nodiscard]] std::uint32_t limit() const { return table_.limit(); }
    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(count_); }
    [[nodiscard]] const Changes& changes() const { return changes_; }
    /// Whether any translucent style casts a shadow, and whether any shadow changes with time alone.
    [[nodiscard]] bool any_translucent_caster() const { return translucent_casters_ > 0; }
    [[nodiscard]] bool any_changing_caster() const { return changing_casters_ > 0; }

    UpAxis up = UpAxis::y;  ///< It applies to styles that are acquired afresh.

private:
    struct Use {
        std::uint32_t count;
        std::uint32_t faces;
        Traits traits;
    };

    std::uint32_t acquire_faces(const Style& style, const ArtData& art);
    void tally(const Traits& traits, int change);

    IndexTable<Style> table_;
    std::vector<Use> uses_;
    Changes changes_;
    std::vector<FaceStyles> face_table_;
    std::vector<std::uint32_t> free_faces_;
    Changes face_changes_;
    std::ptrdiff_t count_ = 0;
    std::ptrdiff_t translucent_casters_ = 0;
    std::ptrdiff_t changing_casters_ = 0;
};

}  // namespace skewfall::detail
