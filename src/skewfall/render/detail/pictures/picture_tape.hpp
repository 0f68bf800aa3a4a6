#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <skewfall/geometry/detail/transform.hpp>

namespace skewfall::detail {

/// A picture as it lies on the target, in pixels from its bottom-left corner: a postfix program over sets of points,
/// which paints its topmost region first.
struct Tape {
    enum class Op : std::uint8_t {
        outline,  ///< Pushes the points that are to the right of an odd number of its edges.
        oval,     ///< Pushes the points of an ellipse.
        invert,
        unite,
        intersect,
        differ,
        paint,  ///< Pops a set, and paints it under all that has been painted.
        wash,   ///< The same for every point, with nothing popped.
    };
    struct Step {
        Op op;
        std::uint32_t first = 0;  ///< Its edges, its oval or its colour.
        std::uint32_t count = 0;  ///< Of its edges.
    };
    /// It spans low.y, included, to high.y, which is greater.
    struct Edge {
        glm::dvec2 low;
        glm::dvec2 high;
    };
    struct Oval {
        glm::dvec2 centre;
        glm::dvec2 radii;
    };

    std::vector<Step> steps;
    std::vector<Edge> edges;
    std::vector<Oval> ovals;
    std::vector<glm::vec4> colors;  ///< Premultiplied.

    /// Adds a step that takes its operand from the end of one of the lists.
    void add_outline(std::size_t first_edge);
    void add_oval(const Oval& oval);
    void add_paint(glm::vec4 color);
    void add_wash(glm::vec4 color);

    /// Whether it paints every point alike.
    [[nodiscard]] bool is_plain() const { return steps.empty() || (steps.size() == 1 && steps[0].op == Op::wash); }
    [[nodiscard]] glm::vec4 plain_color() const { return steps.empty() ? glm::vec4{0} : colors[steps[0].first]; }
};

/// Shortens tapes. It holds only memory to reuse.
class TapeNarrower {
public:
    /// Makes `result` paint what `tape` does within `patch`, without the shapes that make no difference there.
    void narrow(const Tape& tape, const Box2& patch, Tape& result);

private:
    enum class Share : std::uint8_t { none, some, all };
    /// How much of the patch a set holds. Only `some` has steps in the result.
    struct Operand {
        Share share;
        std::size_t first_step;
    };

    Share narrow_outline(const Tape& tape, const Tape::Step& step, const Box2& patch, Tape& result);
    static Share narrow_oval(const Tape::Oval& oval, const Box2& patch, Tape& result);
    void invert(Tape& result);
    void combine(Tape::Op op, Tape& result);

    std::vector<Operand> stack_;
    std::vector<double> levels_;
};

}  // namespace skewfall::detail
