#include <algorithm>
#include <optional>
#include <utility>

#include <glm/common.hpp>

#include <skewfall/geometry/detail/flat_region.hpp>
#include <skewfall/geometry/detail/lattice.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// In tests of a box against a disc.
constexpr std::size_t most_lattice_work = std::size_t{1} << 24;

/// Halves a plot until each part is all inside or all outside, dropping the shapes that no longer matter as it goes.
class LatticeSearch {
public:
    explicit LatticeSearch(std::size_t most) : most_{most} {}

    void search(const FlatRegion& outer, const Plot& plot) {
        if (work_ > most_lattice_work) found_ = {.refusal = Lattice::Refusal::too_intricate};
        if (found_.refusal != Lattice::Refusal::none) return;
        const auto judge = [&](const PlacedPrimitive& shape) {
            work_ += shape.primitive->cost();
            const Cover cover = shape.cover({plot.low, plot.high});
            return plot.low == plot.high && cover == Cover::part ? Cover::all : cover;
        };
        if (outer.steps.size() == 1) {  // As it is along most of an outline, with nothing left to drop.
            const Cover cover = judge(outer.steps.front().shape);
            if (cover == Cover::part) halve(outer, plot);
            else if ((cover == Cover::all) != outer.result.inverted) take(plot);
            return;
        }
        const FlatRegion flat = narrowed(outer, judge);
        if (!flat.result.constant()) halve(flat, plot);
        else if (flat.result.inverted) take(plot);
    }

    Lattice finish() {
        charge(Cost::steps, work_ / 2);
        return std::move(found_);
    }

private:
    void halve(const FlatRegion& flat, const Plot& plot) {
        const glm::ivec2 span = plot.high - plot.low;
        const int axis = span.x > span.y ? 0 : 1;
        Plot first = plot;
        Plot second = plot;
        first.high[axis] = plot.low[axis] + span[axis] / 2;
        second.low[axis] = first.high[axis] + 1;
        search(flat, first);
        search(flat, second);
    }

    void take(const Plot& plot) {
        const glm::ivec2 size = plot.high - plot.low + 1;
        found_.count += static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        found_.plots.push_back(plot);
        if (found_.count > most_) found_ = {.refusal = Lattice::Refusal::too_many};
    }

    std::size_t most_;
    std::size_t work_ = 0;
    Lattice found_;
};

}  // namespace

std::vector<glm::ivec2> Lattice::points() const {
    std::vector<glm::ivec2> all;
    all.reserve(count);
    for (const auto& [low, high] : plots)
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x) all.emplace_back(x, y);
    std::ranges::sort(all, {}, [](glm::ivec2 point) { return std::pair{point.y, point.x}; });
    return all;
}

Lattice lattice_of(const Region& region, const Box2& window, std::size_t most) {
    const Box2 whole{glm::ceil(window.low), glm::floor(window.high)};
    if (whole.empty()) return {};
    const std::optional<FlatRegion> flat = flatten(region, whole);
    if (!flat) return {.refusal = Lattice::Refusal::too_intricate};
    LatticeSearch search{most};
    search.search(*flat, {whole.low, whole.high});
    return search.finish();
}

}  // namespace skewfall::detail
