#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/geometry/faces.hpp>
#include <skewfall/scene/detail/grid.hpp>

namespace skewfall::detail {

/// All of a Lens that decides which faces of the grid can be seen.
struct Viewpoint {
    /// The cell that the eye is in. Along an axis with parallel lines of sight, it is far beyond every cell.
    glm::ivec3 cell{0};
    glm::bvec3 edge_on{false};  ///< The axes that no line of sight moves along.
    int last_whole_layer = 0;   ///< Those above it are cut off, at least in part.

    [[nodiscard]] static Viewpoint of(const Lens& lens);

    /// The same but for the eye's place within its chunk.
    [[nodiscard]] Viewpoint of_chunks() const {
        return {{cell.x & -chunk_side, cell.y & -chunk_side, cell.z}, edge_on, last_whole_layer};
    }
    /// The step to the chunk that lines of sight come from, along each axis. 0 if there is none.
    [[nodiscard]] glm::ivec3 step_to_eye(ChunkKey key) const;

    bool operator==(const Viewpoint&) const = default;
};

/// The cells that a line of sight may reach. A line passes from cell to touching cell, always away from the eye, so a
/// flood that steps only that way through cells that are not opaque finds them all. The flood does not depend on pan or
/// zoom. It is worked out for a chunk when that is asked about, and again only if what it follows from has changed.
class Sight {
public:
    /// Call it after any change to either.
    void look(const Grid& grid, const Viewpoint& viewpoint);

    /// Makes `reached` ready for the chunk and for those next to it toward the eye. Returns a hash of those answers.
    std::uint64_t prepare(std::uint32_t chunk);
    /// A chunk that does not exist is all reached.
    [[nodiscard]] const CellMask& reached(ChunkKey key) const;

private:
    struct State {
        CellMask reached{};
        std::uint64_t hash = 0;    ///< Of `reached`.
        std::uint64_t inputs = 0;  ///< A hash of all that it follows from.
        std::uint64_t look = 0;    ///< When it was last brought up to date.
    };

    void flood(std::uint32_t chunk);

    const Grid* grid_ = nullptr;
    Viewpoint viewpoint_;
    Revision revision_ = 0;
    std::uint64_t look_ = 0;
    std::vector<State> states_;  ///< By chunk index.
    std::vector<std::uint32_t> pending_;
};

}  // namespace skewfall::detail
