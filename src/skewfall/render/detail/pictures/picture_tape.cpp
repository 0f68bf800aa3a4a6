#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <skewfall/render/detail/pictures/picture_tape.hpp>

namespace skewfall::detail {
namespace {

template <class T> std::uint32_t next_index(const std::vector<T>& list) {
    return static_cast<std::uint32_t>(list.size());
}

/// The part of `edge` that is level with `patch`, which there must be.
Tape::Edge cut_to_rows(const Tape::Edge& edge, const Box2& patch) {
    const auto at = [&](double y) {
        return glm::dvec2{edge.low.x + (edge.high.x - edge.low.x) * ((y - edge.low.y) / (edge.high.y - edge.low.y)), y};
    };
    return {edge.low.y < patch.low.y ? at(patch.low.y) : edge.low,
            edge.high.y > patch.high.y ? at(patch.high.y) : edge.high};
}

/// Sorts `levels`, and drops them in equal pairs.
void cancel_pairs(std::vector<double>& levels) {
    std::ranges::sort(levels);
    std::size_t kept = 0;
    for (const double level : levels) {
        if (kept > 0 && levels[kept - 1] == level) --kept;
        else levels[kept++] = level;
    }
    levels.resize(kept);
}

bool hides_the_rest(const Tape& tape) {
    return !tape.steps.empty() && tape.steps.back().op == Tape::Op::wash && tape.colors.back().a > 0.9999f;
}

}  // namespace

void Tape::add_outline(std::size_t first_edge) {
    const auto first = static_cast<std::uint32_t>(first_edge);
    steps.push_back({Op::outline, first, next_index(edges) - first});
}

void Tape::add_oval(const Oval& oval) {
    steps.push_back({Op::oval, next_index(ovals)});
    ovals.push_back(oval);
}

void Tape::add_paint(glm::vec4 color) {
    steps.push_back({Op::paint, next_index(colors)});
    colors.push_back(color);
}

void Tape::add_wash(glm::vec4 color) {
    if (!steps.empty() && steps.back().op == Op::wash) {
        colors.back() += color * (1 - colors.back().a);
        return;
    }
    steps.push_back({Op::wash, next_index(colors)});
    colors.push_back(color);
}

void TapeNarrower::narrow(const Tape& tape, const Box2& patch, Tape& result) {
    result.steps.clear();
    result.edges.clear();
    result.ovals.clear();
    result.colors.clear();
    for (const Tape::Step& step : tape.steps) {
        const std::size_t start = result.steps.size();
        switch (step.op) {
            case Tape::Op::outline: stack_.push_back({narrow_outline(tape, step, patch, result), start}); break;
            case Tape::Op::oval: stack_.push_back({narrow_oval(tape.ovals[step.first], patch, result), start}); break;
            case Tape::Op::invert: invert(result); break;
            case Tape::Op::unite:
            case Tape::Op::intersect:
            case Tape::Op::differ: combine(step.op, result); break;
            case Tape::Op::paint:
                if (stack_.back().share == Share::some) result.add_paint(tape.colors[step.first]);
                if (stack_.back().share == Share::all) result.add_wash(tape.colors[step.first]);
                stack_.pop_back();
                break;
            case Tape::Op::wash: result.add_wash(tape.colors[step.first]); break;
        }
        if (hides_the_rest(result)) return;
    }
}

// Of an edge that passes to the left of the patch, only the levels of its ends matter. Those of neighbouring edges
// cancel, and what remains becomes upright edges just outside the patch.
TapeNarrower::Share TapeNarrower::narrow_outline(const Tape& tape, const Tape::Step& step, const Box2& patch,
                                                 Tape& result) {
    const std::size_t first = result.edges.size();
    levels_.clear();
    for (std::size_t index = step.first; index < step.first + step.count; ++index) {
        const Tape::Edge& whole = tape.edges[index];
        if (whole.high.y <= patch.low.y || whole.low.y >= patch.high.y) continue;
        const Tape::Edge edge = cut_to_rows(whole, patch);
        if (std::max(edge.low.x, edge.high.x) <= patch.low.x) {
            levels_.push_back(edge.low.y);
            levels_.push_back(edge.high.y);
        } else if (std::min(edge.low.x, edge.high.x) < patch.high.x) {
            result.edges.push_back(edge);
        }
    }
    cancel_pairs(levels_);
    if (result.edges.size() == first) {
        if (levels_.empty()) return Share::none;
        if (levels_[0] == patch.low.y && levels_[1] == patch.high.y) return Share::all;
    }
    for (std::size_t index = 0; index < levels_.size(); index += 2)
        result.edges.push_back({{patch.low.x - 1, levels_[index]}, {patch.low.x - 1, levels_[index + 1]}});
    result.add_outline(first);
    return Share::some;
}

TapeNarrower::Share TapeNarrower::narrow_oval(const Tape::Oval& oval, const Box2& patch, Tape& result) {
    const glm::dvec2 low = (patch.low - oval.centre) / oval.radii;
    const glm::dvec2 high = (patch.high - oval.centre) / oval.radii;
    const glm::dvec2 nearest = glm::clamp(glm::dvec2{0}, low, high);
    if (glm::dot(nearest, nearest) >= 1) return Share::none;
    const glm::dvec2 farthest = glm::max(-low, high);
    if (glm::dot(farthest, farthest) <= 1) return Share::all;
    result.add_oval(oval);
    return Share::some;
}

void TapeNarrower::invert(Tape& result) {
    Share& share = stack_.back().share;
    if (share != Share::some) share = share == Share::all ? Share::none : Share::all;
    else if (result.steps.back().op == Tape::Op::invert) result.steps.pop_back();
    else result.steps.push_back({Tape::Op::invert});
}

void TapeNarrower::combine(Tape::Op op, Tape& result) {
    const Share right = stack_.back().share;
    stack_.pop_back();
    Operand& left = stack_.back();
    if (left.share == Share::some && right == Share::some) {
        result.steps.push_back({op});
        return;
    }
    const Share known = right == Share::some ? left.share : right;
    if (right == Share::some) left.share = right;

    if (op == Tape::Op::differ) {
        if (known == Share::all) invert(result);
    } else if (known == (op == Tape::Op::unite ? Share::all : Share::none)) {
        left.share = known;
        result.steps.resize(left.first_step);
    }
}

}  // namespace skewfall::detail
