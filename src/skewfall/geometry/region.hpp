#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <glm/vec2.hpp>

#include <skewfall/geometry/camera.hpp>
#include <skewfall/geometry/detail/transform.hpp>

namespace skewfall {

class Region;

namespace detail {
struct RegionNode;

/// A shared shape or combination, placed, and perhaps turned inside out. So transforms and complements never nest.
struct Term {
    std::shared_ptr<const RegionNode> node{};  ///< Null is the empty region.
    Transform transform{};
    bool inverted = false;
};

[[nodiscard]] const Term& term_of(const Region& region);
[[nodiscard]] Region region_of(Term term);
}  // namespace detail

/// How far a region reaches.
struct Bounds {
    enum class Kind : std::uint8_t { empty, bounded, unbounded };

    Kind kind = Kind::empty;
    UserRect rect{0, 0, 0, 0};  ///< If it is bounded: left <= right, and bottom <= top.

    [[nodiscard]] bool empty() const { return kind == Kind::empty; }
    [[nodiscard]] bool bounded() const { return kind == Kind::bounded; }
    [[nodiscard]] bool unbounded() const { return kind == Kind::unbounded; }
    bool operator==(const Bounds&) const = default;
};

/// A set of points of the plane, in the user's own coordinates. Empty by default.
///
///     const Region ring = ellipse(5, 5) & ~ellipse(3, 3);
///     const Region key = ring | translate(rectangle(10, 2), 9, 0);
///
/// It is a value: copies are cheap and share their parts, which never change, so any thread may use them.
/// It may nest to any depth. Every number given to the functions below must be finite.
class Region {
public:
    Region() = default;

    /// A shape contains its edges, and the points that only rounding parts from them: a square of side 0.2, moved by
    /// 0.7, ends at 0.8. A complement contains exactly what its operand does not, so it lacks those edges.
    [[nodiscard]] bool contains(UserPoint point) const;

    /// A box round all that it contains, and its hairlines. It is the least for shapes, their transforms and their
    /// unions; otherwise it may be larger. `unbounded` is always exact.
    [[nodiscard]] Bounds bounds() const;

private:
    friend const detail::Term& detail::term_of(const Region& region);
    friend Region detail::region_of(detail::Term term);

    detail::Term term_;
};

/// Centred on the origin. Neither size may be negative.
[[nodiscard]] Region rectangle(double width, double height);
/// Centred on the origin. Neither radius may be negative.
[[nodiscard]] Region ellipse(double radius_x, double radius_y);
/// With corners (0, 0), (width, 0) and (0, height). Either size may be negative.
[[nodiscard]] Region right_triangle(double width, double height);
/// Three points or more, in either winding. It may be concave or cross itself: the rule is even-odd.
[[nodiscard]] Region polygon(const std::vector<UserPoint>& points);
/// All within `width / 2` of a line through two points or more. With no width it contains nothing, and is drawn as
/// a hairline.
[[nodiscard]] Region polyline(const std::vector<UserPoint>& points, double width = 0);

/// Moved `x` to the right and `y` up.
[[nodiscard]] Region translate(const Region& region, double x, double y);
/// About the origin. A negative factor mirrors; neither may be zero.
[[nodiscard]] Region scale(const Region& region, double x, double y);
/// A quarter turn about the origin, taking (x, y) to (-y, x).
[[nodiscard]] Region rotate_left(const Region& region);

/// Complement, union, intersection and exclusive or.
[[nodiscard]] Region operator~(const Region& region);
[[nodiscard]] Region operator|(const Region& first, const Region& second);
[[nodiscard]] Region operator&(const Region& first, const Region& second);
[[nodiscard]] Region operator^(const Region& first, const Region& second);

inline Region& operator|=(Region& region, const Region& other) { return region = region | other; }
inline Region& operator&=(Region& region, const Region& other) { return region = region & other; }
inline Region& operator^=(Region& region, const Region& other) { return region = region ^ other; }

/// The whole points of `region` that are in `window`, row by row from the bottom. Nothing if there are more than
/// `most`, or if its outline there is over about a million cells long. The window must be within 2^29 of the origin.
[[nodiscard]] std::optional<std::vector<glm::ivec2>> whole_points(const Region& region, const UserRect& window,
                                                                  std::size_t most);

}  // namespace skewfall
